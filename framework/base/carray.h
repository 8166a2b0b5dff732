// The book's array classes, over std::vector. A bad index is an error, not a crash.
#pragma once

#include "framework/base/windowsnames.h"

#include <cstddef>
#include <vector>

namespace pop {

/// Throws the error for a bad index.
[[noreturn]] void failIndex(int index, std::size_t size);

/// Returns the index if it is from 0 to size - 1, and otherwise throws an error.
inline std::size_t checkedIndex(int index, std::size_t size) {
    if (index < 0 || static_cast<std::size_t>(index) >= size) failIndex(index, size);
    return static_cast<std::size_t>(index);
}

} // namespace pop

/// A growable array like std::vector, with the method names of MFC, which the book uses. A bad
/// index is an error, not a crash. The second template parameter, MFC's argument type, is ignored.
template <class Element, class = const Element&> class CArray {
public:
    /// The number of elements.
    int GetSize() const { return static_cast<int>(_elements.size()); }
    /// The number of elements, as GetSize gives it.
    int GetCount() const { return GetSize(); }
    /// The index of the last element, or -1 if the array is empty.
    int GetUpperBound() const { return GetSize() - 1; }
    /// Whether the array has no elements.
    BOOL IsEmpty() const { return _elements.empty(); }
    /// Resizes the array, by removing elements from the end or adding default ones.
    void SetSize(int size) {
        if (size < 0) pop::failIndex(size, _elements.size());
        _elements.resize(size);
    }

    /// Returns the element at an index, from 0. A bad index is an error.
    decltype(auto) operator[](int index) { return _elements[checked(index)]; }
    /// Returns the element at an index, from 0, for reading. A bad index is an error.
    decltype(auto) operator[](int index) const { return _elements[checked(index)]; }
    /// Returns the element at an index, as `array[index]` does.
    decltype(auto) GetAt(int index) { return (*this)[index]; }
    /// Returns the element at an index, for reading, as `array[index]` does.
    decltype(auto) GetAt(int index) const { return (*this)[index]; }
    /// Returns the element at an index, as `array[index]` does.
    decltype(auto) ElementAt(int index) { return (*this)[index]; }
    /// Replaces an element.
    void SetAt(int index, const Element& element) { (*this)[index] = element; }
    /// Sets the element at an index, and first grows the array if the index is past the end. The
    /// element is passed by value, since growing may move the original.
    void SetAtGrow(int index, Element element) {
        if (index >= GetSize()) SetSize(index + 1);
        (*this)[index] = std::move(element);
    }

    /// Adds an element at the end, and returns its index.
    int Add(const Element& element) {
        _elements.push_back(element);
        return GetUpperBound();
    }
    /// Inserts an element at an index, and shifts the later ones along. An index of GetSize() adds
    /// it at the end.
    void InsertAt(int index, const Element& element) {
        _elements.insert(begin() + pop::checkedIndex(index, _elements.size() + 1), element);
    }
    /// Removes `count` elements, starting at an index, and shifts the later ones down.
    void RemoveAt(int index, int count = 1) {
        if (count <= 0) return;
        const auto first = begin() + checked(index);
        _elements.erase(first, begin() + checked(index + count - 1) + 1);
    }
    /// Removes all the elements. If they are pointers, their objects are not deleted.
    void RemoveAll() { _elements.clear(); }
    /// Replaces the elements with copies of another array's.
    void Copy(const CArray& other) { *this = other; }
    /// Stores or loads the elements.
    template <class Archive> void Serialize(Archive& ar) { ar.transfer(_elements); }

    /// An iterator to the first element, so that `for (auto& element : array)` works.
    auto begin() { return _elements.begin(); }
    /// An iterator to just past the last element.
    auto end() { return _elements.end(); }
    /// An iterator to the first element, so that `for (const auto& element : array)` works.
    auto begin() const { return _elements.begin(); }
    /// An iterator to just past the last element.
    auto end() const { return _elements.end(); }

private:
    std::size_t checked(int index) const { return pop::checkedIndex(index, _elements.size()); }

    std::vector<Element> _elements;
};

class CObject;
using CObArray = CArray<CObject*>;
using CPtrArray = CArray<void*>;

/// An array of pointers, which it does not own.
template <class, class Pointer> class CTypedPtrArray : public CArray<Pointer> {};

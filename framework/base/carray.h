// The book's array classes, over std::vector. A bad index is an error, not a crash.
#pragma once

#include "framework/base/windowsnames.h"

#include <cstddef>
#include <vector>

namespace pop {

/// Throws the error for a bad index.
[[noreturn]] void failIndex(int index, std::size_t size);

/// The index, once it is known to be in 0..size-1.
inline std::size_t checkedIndex(int index, std::size_t size) {
    if (index < 0 || static_cast<std::size_t>(index) >= size) failIndex(index, size);
    return static_cast<std::size_t>(index);
}

} // namespace pop

/// The second parameter is MFC's argument type. It is accepted and not needed.
template <class Element, class = const Element&> class CArray {
public:
    int GetSize() const { return static_cast<int>(_elements.size()); } ///< how many elements it has
    int GetCount() const { return GetSize(); }                         ///< the same as GetSize
    int GetUpperBound() const { return GetSize() - 1; }                ///< the last index, or -1
    BOOL IsEmpty() const { return _elements.empty(); } ///< whether it has no element
    /// Drops elements from the end, or adds default ones.
    void SetSize(int size) {
        if (size < 0) pop::failIndex(size, _elements.size());
        _elements.resize(size);
    }

    /// An element, from 0.
    decltype(auto) operator[](int index) { return _elements[checked(index)]; }
    /// An element, to read.
    decltype(auto) operator[](int index) const { return _elements[checked(index)]; }
    decltype(auto) GetAt(int index) { return (*this)[index]; }       ///< the same as []
    decltype(auto) GetAt(int index) const { return (*this)[index]; } ///< the same as []
    decltype(auto) ElementAt(int index) { return (*this)[index]; }   ///< the same as []
    /// Replaces an element.
    void SetAt(int index, const Element& element) { (*this)[index] = element; }
    /// Takes a copy, since growing may move the element that was passed.
    void SetAtGrow(int index, Element element) {
        if (index >= GetSize()) SetSize(index + 1);
        (*this)[index] = std::move(element);
    }

    /// Returns the new element's index.
    int Add(const Element& element) {
        _elements.push_back(element);
        return GetUpperBound();
    }
    /// Moves the later elements up. The index may be GetSize.
    void InsertAt(int index, const Element& element) {
        _elements.insert(begin() + pop::checkedIndex(index, _elements.size() + 1), element);
    }
    /// Moves the later elements down.
    void RemoveAt(int index, int count = 1) {
        if (count <= 0) return;
        const auto first = begin() + checked(index);
        _elements.erase(first, begin() + checked(index + count - 1) + 1);
    }
    void RemoveAll() { _elements.clear(); } ///< pointers' objects are not deleted
    /// Takes copies of the other's elements, in place of its own.
    void Copy(const CArray& other) { *this = other; }
    /// Stores or loads the elements.
    template <class Archive> void Serialize(Archive& ar) { ar.transfer(_elements); }

    auto begin() { return _elements.begin(); }       ///< for a range-based for
    auto end() { return _elements.end(); }           ///< just past the last element
    auto begin() const { return _elements.begin(); } ///< for a range-based for
    auto end() const { return _elements.end(); }     ///< just past the last element

private:
    std::size_t checked(int index) const { return pop::checkedIndex(index, _elements.size()); }

    std::vector<Element> _elements;
};

class CObject;
using CObArray = CArray<CObject*>;
using CPtrArray = CArray<void*>;

/// An array of pointers, which it does not own.
template <class, class Pointer> class CTypedPtrArray : public CArray<Pointer> {};

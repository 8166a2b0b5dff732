// The book's array classes, over std::vector. A bad index is an error, not a crash.
#pragma once

#include "framework/base/windowsnames.h"

#include <cstddef>
#include <vector>

namespace pop {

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
    int GetSize() const { return static_cast<int>(_elements.size()); }
    int GetCount() const { return GetSize(); }
    int GetUpperBound() const { return GetSize() - 1; }
    BOOL IsEmpty() const { return _elements.empty(); }
    void SetSize(int size) {
        if (size < 0) pop::failIndex(size, _elements.size());
        _elements.resize(size);
    }

    decltype(auto) operator[](int index) { return _elements[checked(index)]; }
    decltype(auto) operator[](int index) const { return _elements[checked(index)]; }
    decltype(auto) GetAt(int index) { return (*this)[index]; }
    decltype(auto) GetAt(int index) const { return (*this)[index]; }
    decltype(auto) ElementAt(int index) { return (*this)[index]; }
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
    void InsertAt(int index, const Element& element) {
        _elements.insert(begin() + pop::checkedIndex(index, _elements.size() + 1), element);
    }
    void RemoveAt(int index, int count = 1) {
        if (count <= 0) return;
        const auto first = begin() + checked(index);
        _elements.erase(first, begin() + checked(index + count - 1) + 1);
    }
    void RemoveAll() { _elements.clear(); }
    void Copy(const CArray& other) { *this = other; }
    template <class Archive> void Serialize(Archive& ar) { ar.transfer(_elements); }

    auto begin() { return _elements.begin(); }
    auto end() { return _elements.end(); }
    auto begin() const { return _elements.begin(); }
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

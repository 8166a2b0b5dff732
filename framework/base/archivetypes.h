// Archiving the framework's pointers and containers, so that `ar << _ptarget` just works.
#pragma once

#include "framework/base/archive.h"
#include "framework/base/owned.h"

#include <optional>

namespace pop {

/// Stores a count, or returns the one that was stored.
int transferCount(CArchive& ar, std::size_t count);

/// Stores or loads a Ref. After a load, it points to the loaded copy of its object.
template <class Object> void transferValue(CArchive& ar, Ref<Object>& ref) {
    ref = ar.transferObject(ar.IsStoring() ? ref.get() : nullptr, Holder::nobody);
}

/// Stores or loads an Owned. Loading reuses the object that it holds if that is of the stored
/// class, and otherwise replaces it.
template <class Object> void transferValue(CArchive& ar, Owned<Object>& owned) {
    owned = ar.transferObject(owned.get(), Holder::field);
}

/// Stores or loads an OwnedArray: its size, and then each object as for an Owned.
template <class Object> void transferValue(CArchive& ar, OwnedArray<Object>& array) {
    const int count = transferCount(ar, array.GetSize());
    while (array.GetSize() > count) array.RemoveAt(count);
    for (int index = 0; index < count; ++index) {
        if (index < array.GetSize())
            array.SetAt(index, ar.transferObject(array[index], Holder::field));
        else
            array.Add(ar.transferObject<Object>(nullptr, Holder::field));
    }
}

/// Stores or loads a std::optional: whether it has a value, and then the value.
template <class Value> void transferValue(CArchive& ar, std::optional<Value>& optional) {
    bool present = optional.has_value();
    Value value = optional.value_or(Value{});
    ar.transfer(present, value);
    optional = present ? std::optional(value) : std::nullopt;
}

// The vector grows as it is read, so a damaged count cannot cause a huge allocation.
/// Stores or loads a std::vector: its size, and then its elements.
template <class Element> void transferValue(CArchive& ar, std::vector<Element>& list) {
    const int count = transferCount(ar, list.size());
    if (ar.IsLoading()) list.clear();
    for (int index = 0; index < count; ++index)
        ar.transfer(ar.IsLoading() ? list.emplace_back() : list[index]);
}

/// Stores or loads each element of a std::array.
template <class Element, std::size_t count>
void transferValue(CArchive& ar, std::array<Element, count>& array) {
    for (Element& element : array) ar.transfer(element);
}

/// Stores or loads an enum as its number.
template <class Enum>
requires std::is_enum_v<Enum>
void transferValue(CArchive& ar, Enum& value) {
    auto number = static_cast<std::underlying_type_t<Enum>>(value);
    ar.transfer(number);
    value = static_cast<Enum>(number);
}

/// Stores or loads a value that has its own Serialize method, such as a pop::Timer or a CArray.
template <class Value>
requires requires(Value& value, CArchive& ar) {
    value.Serialize(ar);
}
void transferValue(CArchive& ar, Value& value) {
    value.Serialize(ar);
}

template <class Value>
concept Transferable = requires(CArchive& ar, Value& value) {
    pop::transferValue(ar, value);
};

} // namespace pop

template <pop::Transferable Value> CArchive& operator<<(CArchive& ar, Value& value) {
    ar.expectStoring(true);
    pop::transferValue(ar, value);
    return ar;
}

template <pop::Transferable Value> CArchive& operator>>(CArchive& ar, Value& value) {
    ar.expectStoring(false);
    pop::transferValue(ar, value);
    return ar;
}

// Archiving the framework's pointers and containers, so that `ar << _ptarget` just works.
#pragma once

#include "framework/base/archive.h"
#include "framework/base/owned.h"

#include <optional>

namespace pop {

/// Stores a count, or returns the one that was stored.
int transferCount(CArchive& ar, std::size_t count);

/// A Ref leads to its object's twin in the loaded game.
template <class Object> void transferValue(CArchive& ar, Ref<Object>& ref) {
    ref = ar.transferObject(ar.IsStoring() ? ref.get() : nullptr, Holder::nobody);
}

/// An object of the stored class is filled in where it stands; any other is replaced.
template <class Object> void transferValue(CArchive& ar, Owned<Object>& owned) {
    owned = ar.transferObject(owned.get(), Holder::field);
}

/// As for each of its objects.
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

/// Whether it is there, and its value.
template <class Value> void transferValue(CArchive& ar, std::optional<Value>& optional) {
    bool present = optional.has_value();
    Value value = optional.value_or(Value{});
    ar.transfer(present, value);
    optional = present ? std::optional(value) : std::nullopt;
}

// Lists grow as they are read, so a count that is a lie allocates nothing.
/// A count, and the elements.
template <class Element> void transferValue(CArchive& ar, std::vector<Element>& list) {
    const int count = transferCount(ar, list.size());
    if (ar.IsLoading()) list.clear();
    for (int index = 0; index < count; ++index)
        ar.transfer(ar.IsLoading() ? list.emplace_back() : list[index]);
}

/// The elements.
template <class Element, std::size_t count>
void transferValue(CArchive& ar, std::array<Element, count>& array) {
    for (Element& element : array) ar.transfer(element);
}

/// As its number.
template <class Enum>
requires std::is_enum_v<Enum>
void transferValue(CArchive& ar, Enum& value) {
    auto number = static_cast<std::underlying_type_t<Enum>>(value);
    ar.transfer(number);
    value = static_cast<Enum>(number);
}

/// A value that is held in place and has a Serialize of its own, such as a pop::Timer or a CArray.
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

// The types that POP_FIELDS can list. Each is shown to a visitor as a few plain values.
#pragma once

#include "framework/base/cstring.h"
#include "framework/base/ref.h"

#include <array>
#include <concepts>
#include <cstdint>
#include <limits>
#include <vector>

namespace pop {

/// Visits the plain values, such as numbers and strings, that make up a field. Saving, loading,
/// hashing and editing are each a subclass, so a type needs only a visitField function to get them
/// all.
class FieldVisitor {
public:
    /// The kinds of list. Only a `growing` list can change its length.
    enum class Shape : std::uint8_t { vector, fixed, growing };

    /// Makes a visitor. If `writes` is true, changes that it makes to the values are copied back
    /// into the field.
    explicit FieldVisitor(bool writes) : _writes(writes) {}
    virtual ~FieldVisitor() = default;
    /// Whether this visitor may change the field.
    bool writes() const { return _writes; }

    /// Visits a bool.
    virtual void flag(bool& value) = 0;
    /// Visits an integer or an enum. `least` and `most` are the range of its type.
    virtual void whole(std::int64_t& value, std::int64_t least, std::int64_t most) = 0;
    /// Visits an unsigned 64-bit integer, which may be too large for `whole`.
    virtual void unsigned64(std::uint64_t& value);
    /// Visits a float or a double.
    virtual void real(double& value, bool isFloat) = 0;
    /// Visits a UTF-8 string.
    virtual void text(std::string& value) = 0;
    /// Visits a timer's count of ticks. By default it is passed to `real`, in seconds.
    virtual void ticks(int& count);
    /// Visits a class. By default its name is passed to `text`.
    virtual void runtimeClass(CRuntimeClass*& pclass);
    /// Visits a pop::Ref. `pointer` is the type of a raw pointer to the Ref's class.
    virtual void reference(Managed*& object, const std::type_info& pointer) = 0;
    /// Starts a list, whose elements are visited next. Returns the length that a growing list
    /// should have.
    virtual std::size_t beginList(std::size_t length, Shape shape) = 0;
    /// Called after a list's last element has been visited.
    virtual void endList() {}

private:
    bool _writes;
};

/// Shows the visitor a copy of the value as another type, and takes back any change.
template <class Shown, class Value, class Show>
void visitAs(FieldVisitor& visitor, Value& value, Show show) {
    auto shown = static_cast<Shown>(value); // NOLINT(bugprone-signed-char-misuse): it is a number
    show(shown);
    if (visitor.writes()) value = static_cast<Value>(shown);
}

/// Lets POP_FIELDS list a number or a bool.
template <class Number>
requires std::is_arithmetic_v<Number> &&
    (!std::is_const_v<Number>)void visitField(FieldVisitor& visitor, Number& number) {
    using Limits = std::numeric_limits<Number>;
    if constexpr (std::is_same_v<Number, bool>)
        visitor.flag(number);
    else if constexpr (std::is_floating_point_v<Number>)
        visitAs<double>(visitor, number,
                        [&](double& shown) { visitor.real(shown, std::is_same_v<Number, float>); });
    else if constexpr (Limits::digits == 64)
        visitAs<std::uint64_t>(visitor, number,
                               [&](std::uint64_t& shown) { visitor.unsigned64(shown); });
    else
        visitAs<std::int64_t>(visitor, number, [&](std::int64_t& shown) {
            visitor.whole(shown, Limits::min(), Limits::max());
        });
}

/// Lets POP_FIELDS list an enum, which is visited as its number.
template <class Enum>
requires std::is_enum_v<Enum> &&
    (!std::is_const_v<Enum>)void visitField(FieldVisitor& visitor, Enum& value) {
    using Number = std::underlying_type_t<Enum>;
    visitAs<Number>(visitor, value, [&](Number& shown) { visitField(visitor, shown); });
}

/// Lets POP_FIELDS list a std::string.
void visitField(FieldVisitor& visitor, std::string& text);
/// Lets POP_FIELDS list a CString.
void visitField(FieldVisitor& visitor, CString& text);
/// Lets POP_FIELDS list a CPoint.
void visitField(FieldVisitor& visitor, CPoint& point);
/// Lets POP_FIELDS list a pointer to a CRuntimeClass, which may be null.
void visitField(FieldVisitor& visitor, CRuntimeClass*& pclass);

/// Lets POP_FIELDS list a pop::Ref. The class that it points to needs only a forward declaration.
template <class Object> void visitField(FieldVisitor& visitor, Ref<Object>& ref) {
    Managed* object = ref.target();
    visitor.reference(object, typeid(Object*));
    if (visitor.writes()) ref.point(object);
}

template <class Value>
concept Listable = requires(FieldVisitor& visitor, Value& value) {
    visitField(visitor, value);
};

/// Lets POP_FIELDS list a std::array.
template <Listable Element, std::size_t length>
void visitField(FieldVisitor& visitor, std::array<Element, length>& array) {
    visitor.beginList(length, FieldVisitor::Shape::fixed);
    for (Element& element : array) visitField(visitor, element);
    visitor.endList();
}

/// Lets POP_FIELDS list a std::vector. Loading may make it longer or shorter.
template <Listable Element> void visitField(FieldVisitor& visitor, std::vector<Element>& list) {
    const std::size_t length = visitor.beginList(list.size(), FieldVisitor::Shape::growing);
    if (length < list.size()) list.resize(length);
    // The vector grows as it is read, so a damaged length cannot cause a huge allocation.
    for (std::size_t index = 0; index < length; ++index) {
        if (index == list.size()) list.emplace_back();
        if constexpr (std::is_same_v<Element, bool>) { // a vector packs these into bits
            bool element = list[index];
            visitor.flag(element);
            list[index] = element;
        } else {
            visitField(visitor, list[index]);
        }
    }
    visitor.endList();
}

} // namespace pop

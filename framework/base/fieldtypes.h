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

/// Goes through the plain values of a field. Saving, loading, hashing and editing are each a
/// subclass, so a type needs only a visitField to get them all.
class FieldVisitor {
public:
    /// The kinds of list. Only a growing one changes its length.
    enum class Shape : std::uint8_t { vector, fixed, growing };

    /// The field takes on what the visitor leaves in the values only if `writes` is true.
    explicit FieldVisitor(bool writes) : _writes(writes) {}
    virtual ~FieldVisitor() = default;
    bool writes() const { return _writes; } ///< whether it may change the field

    virtual void flag(bool& value) = 0; ///< a bool
    /// An integer or an enum, with the range of its type.
    virtual void whole(std::int64_t& value, std::int64_t least, std::int64_t most) = 0;
    /// The one integer type that has values beyond those of `whole`.
    virtual void unsigned64(std::uint64_t& value);
    virtual void real(double& value, bool isFloat) = 0; ///< a float or a double
    virtual void text(std::string& value) = 0;          ///< UTF-8
    virtual void ticks(int& count); ///< a timer; the base shows it as a real number of seconds
    virtual void runtimeClass(CRuntimeClass*& pclass); ///< the base shows it as its name
    /// A Ref. The type is that of a raw pointer to its class.
    virtual void reference(Managed*& object, const std::type_info& pointer) = 0;
    /// Returns the length that a growing list should have. Its elements follow.
    virtual std::size_t beginList(std::size_t length, Shape shape) = 0;
    virtual void endList() {} ///< follows the last element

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

/// A number or a bool.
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

/// An enum is shown as its number.
template <class Enum>
requires std::is_enum_v<Enum> &&
    (!std::is_const_v<Enum>)void visitField(FieldVisitor& visitor, Enum& value) {
    using Number = std::underlying_type_t<Enum>;
    visitAs<Number>(visitor, value, [&](Number& shown) { visitField(visitor, shown); });
}

void visitField(FieldVisitor& visitor, std::string& text);      ///< text
void visitField(FieldVisitor& visitor, CString& text);          ///< the book's text
void visitField(FieldVisitor& visitor, CPoint& point);          ///< a pixel
void visitField(FieldVisitor& visitor, CRuntimeClass*& pclass); ///< a class, which may be null

/// It needs only a forward declaration of the class that it points to.
template <class Object> void visitField(FieldVisitor& visitor, Ref<Object>& ref) {
    Managed* object = ref.target();
    visitor.reference(object, typeid(Object*));
    if (visitor.writes()) ref.point(object);
}

template <class Value>
concept Listable = requires(FieldVisitor& visitor, Value& value) {
    visitField(visitor, value);
};

/// A list of a fixed length.
template <Listable Element, std::size_t length>
void visitField(FieldVisitor& visitor, std::array<Element, length>& array) {
    visitor.beginList(length, FieldVisitor::Shape::fixed);
    for (Element& element : array) visitField(visitor, element);
    visitor.endList();
}

/// A list that a load may make longer or shorter.
template <Listable Element> void visitField(FieldVisitor& visitor, std::vector<Element>& list) {
    const std::size_t length = visitor.beginList(list.size(), FieldVisitor::Shape::growing);
    if (length < list.size()) list.resize(length);
    // It grows as it is read, so a length that is a lie allocates nothing.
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

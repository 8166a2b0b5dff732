// Writing one of a map's values into a field of any type.
#pragma once

#include "framework/base/fields.h"
#include "framework/math/vector.h"

#include <optional>

namespace pop {

/// A value, in each of the forms that it can take. A field uses the one that suits its type.
struct PropertyValue {
    std::optional<std::string> text = {};
    std::vector<double> numbers = {};
    std::optional<Managed*> critter = {};
    std::optional<cVector> center = {}; ///< of the object that it refers to
    std::vector<cVector> points = {};   ///< of that object's polyline or polygon
};

/// Returns nothing if it has set the field. Otherwise it returns what the field needs, such as "a
/// whole number", and leaves the field as it was.
std::optional<std::string> writeField(const ListedField& field, const PropertyValue& value);

/// The numbers of a text such as "3", "1.5, -2" or "(4 5)". It is empty if there is anything else.
std::vector<double> numbersIn(std::string text);

} // namespace pop

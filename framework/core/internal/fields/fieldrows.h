// A listed field as lines of text and numbers, for people to read and edit.
#pragma once

#include "framework/base/fields.h"

namespace pop {

/// One plain value, or one vector. A field that is a list has a row for each element.
struct FieldRow {
    /// A row of the kind `fixed` cannot be edited. It is a Ref, a class, or the length of a list.
    enum class Kind : std::uint8_t { flag, whole, real, text, fixed };

    std::string label; ///< such as "_worth" or "_path[2]"
    Kind kind;
    std::string text;            ///< the value, as setRow takes it: "3", or for a vector "1 2 0"
    std::vector<double> numbers; ///< the same, if it is made of numbers
};

/// A long list is cut short.
std::vector<FieldRow> rowsOf(const ListedField& field);
/// The whole value in a few words, such as "3" or "1 2 0".
std::string summaryOf(const ListedField& field);
/// Changes the row with this label, if the field has one. A number is brought into the range of its
/// type, and text that is not a number where one is needed is an InputError.
void setRow(const ListedField& field, const std::string& label, const std::string& text);

} // namespace pop

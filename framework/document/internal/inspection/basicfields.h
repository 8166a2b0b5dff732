// The values that every critter has, and that the inspector edits through their setters.
#pragma once

#include "framework/document/internal/inspection/fields.h"

namespace pop {

FieldSection basicsOf(const cCritter& critter);
/// The text is the value's numbers. A wrong name, or a number that is out of range, is an
/// InputError.
void editBasic(cCritter& critter, const std::string& name, const std::string& text);
/// The text, with each of its numbers brought into the range of the value that is named.
std::string withinRange(const std::string& name, const std::string& text);

} // namespace pop

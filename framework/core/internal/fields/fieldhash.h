#pragma once

#include "framework/base/fields.h"

namespace pop {

/// Of the field's value, the same on every machine. A Ref counts as its critter's id.
std::uint64_t hashOf(const ListedField& field);

} // namespace pop

// The lines that the inspector's pages are made of.
#pragma once

#include "framework/math/vector.h"
#include "framework/ui/widgets.h"

namespace pop {

/// Three decimals, and no z in a flat world.
std::string shortText(const cVector& v);
/// The name is on the left, and the value on the right.
void drawRow(const std::string& name, const std::string& value, COLORREF color = palette::paper);
void drawHeading(const std::string& text);

} // namespace pop

// Choosing a touch screen's stick and buttons from a game's key hints. The page draws them.
#pragma once

#include "framework/document/popdoc.h"

namespace pop {

/// A line for each control. "stick LEFT RIGHT UP DOWN" has the VK_ codes that it presses, with 0
/// for a way that does nothing. "button CODE LABEL" has one, and the words on it.
std::string touchControls(const CPopDoc& doc);

} // namespace pop

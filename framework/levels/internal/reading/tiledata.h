#pragma once

#include "framework/levels/internal/mapdata.h"
#include "framework/levels/internal/reading/element.h"

namespace pop {

/// The tiles in `holder`, which is either the <data> element itself or one of its chunks. It is
/// refused unless it has exactly `count` of them.
std::vector<Tile> decodeTiles(const Element& data, const Element& holder, std::size_t count);

} // namespace pop

#pragma once

#include "framework/levels/internal/reading/element.h"

namespace pop {

/// Gives a whole JSON file the tags and the shape that Tiled's XML has. Each element's tag is at
/// first its key, and an array's members have no tag.
void reshapeLikeXml(Element& root);

} // namespace pop

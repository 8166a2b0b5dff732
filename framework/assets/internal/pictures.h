#pragma once

#include "framework/graphics/internal/image.h"

#include <memory>
#include <optional>
#include <string>

namespace pop {

/// The picture in the file, or if no file is named, the one with the id. Each is read once, and
/// shared. One that cannot be had gives a warning and a chequered placeholder. If `keyed`, and it
/// has no alpha of its own, the colour of its top left pixel is made clear.
std::shared_ptr<const Image> picture(int resourceID, const std::string& filename, bool keyed);

/// What `picture` gives when it cannot have the one that was asked for.
const std::shared_ptr<const Image>& placeholderPicture();

/// Nothing if the id is not a stock one.
std::optional<Image> stockPicture(int resourceID);

} // namespace pop

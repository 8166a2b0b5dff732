#include "framework/levels/internal/reading/readmap.h"

#include "framework/assets/internal/finder.h"
#include "framework/assets/internal/pictures.h"
#include "framework/assets/readasset.h"
#include "framework/base/cstring.h"
#include "framework/base/internal/limits.h"
#include "framework/levels/internal/reading/tiledreader.h"

#include <fmt/format.h>

namespace pop {

bool MapFiles::exists(const std::string& name) const {
    return pathOfAsset(name).has_value();
}

std::string MapFiles::textOf(const std::string& name) const {
    return readAsset(name);
}

CPoint MapFiles::sizeOfPicture(const std::string& name) const {
    const std::shared_ptr<const Image> image = picture(0, name, false);
    return {image->width, image->height};
}

MapData readMap(const std::string& name, const MapFiles& files) {
    if (CString(name).MakeLower().str().ends_with(".txt"))
        return readTypedMap(name, files.textOf(name));
    return TiledReader(files).read(name);
}

std::optional<std::string> objectionToMapSize(std::int64_t columns, std::int64_t rows) {
    if (columns <= limits::tilesASide && rows <= limits::tilesASide &&
        static_cast<std::size_t>(columns * rows) <= limits::tilesInALayer)
        return std::nullopt;
    return fmt::format("the map is too large, at {} by {} tiles. The most is {} a side, and {} in "
                       "all.",
                       columns, rows, limits::tilesASide, limits::tilesInALayer);
}

} // namespace pop

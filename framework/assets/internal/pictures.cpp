#include "framework/assets/internal/pictures.h"

#include "framework/assets/internal/decoders.h"
#include "framework/assets/internal/finder.h"
#include "framework/assets/resources.h"
#include "framework/base/error.h"
#include "framework/base/log.h"

#include <algorithm>
#include <fmt/format.h>
#include <map>

namespace pop {

namespace {

std::map<int, std::string>& filesById() {
    static std::map<int, std::string> files;
    return files;
}

Image placeholder() {
    constexpr int side = 32;
    Image image{side, side, {}};
    for (int pixel = 0; pixel < side * side; ++pixel) {
        const std::uint8_t level = (pixel % side / 8 + pixel / side / 8) % 2 == 0 ? 255 : 40;
        image.rgba.insert(image.rgba.end(), {level, 0, level, 255});
    }
    return image;
}

void clearKeyColor(Image& image) {
    const auto pixels = image.rgba.begin();
    for (auto pixel = pixels; pixel != image.rgba.end(); pixel += 4)
        if (pixel[3] != 255) return;
    for (auto pixel = pixels; pixel != image.rgba.end(); pixel += 4)
        if (std::equal(pixel, pixel + 3, pixels)) pixel[3] = 0;
}

Image loadPicture(int resourceID, const std::string& filename, bool keyed) {
    if (filename.empty()) {
        if (std::optional<Image> stock = stockPicture(resourceID)) return std::move(*stock);
        warn(fmt::format(
            "There is no picture with the id {}, so a placeholder stands in. Use an IDB_ constant, "
            "a file's name, or pop::setBitmapFile.",
            resourceID));
    } else if (const std::optional<std::string> path = findAsset(filename)) {
        try {
            Image image = readImage(*path);
            if (keyed) clearKeyColor(image);
            return image;
        } catch (const InputError& error) {
            warn(fmt::format("{}. A placeholder stands in.", error.what()));
        }
    }
    return placeholder();
}

} // namespace

void setBitmapFile(int resourceID, const std::string& filename) {
    filesById()[resourceID] = filename;
}

std::shared_ptr<const Image> picture(int resourceID, const std::string& filename, bool keyed) {
    const auto named = filesById().find(resourceID);
    const std::string& file =
        filename.empty() && named != filesById().end() ? named->second : filename;
    static std::map<std::tuple<int, std::string, bool>, std::shared_ptr<const Image>> cache;
    std::shared_ptr<const Image>& cached = cache[{resourceID, file, keyed}];
    if (!cached) cached = std::make_shared<const Image>(loadPicture(resourceID, file, keyed));
    return cached;
}

} // namespace pop

#include "framework/assets/internal/pictures.h"

#include "framework/assets/internal/assetcache.h"
#include "framework/assets/internal/decoders.h"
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

Image chequerboard() {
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

std::shared_ptr<const Image> pictureInFile(const std::string& filename, bool keyed) {
    try {
        return cachedAsset<Image>(keyed ? "keyed picture" : "picture", filename,
                                  [keyed](const std::string& path) {
                                      Image image = readImage(path);
                                      if (keyed) clearKeyColor(image);
                                      return image;
                                  });
    } catch (const InputError& error) {
        warnOnce("asset " + filename, fmt::format("{}. A placeholder stands in.", error.what()));
        return nullptr;
    }
}

std::shared_ptr<const Image> pictureWithId(int resourceID) {
    static std::map<int, std::shared_ptr<const Image>> computed;
    std::shared_ptr<const Image>& image = computed[resourceID];
    if (image) return image;
    if (std::optional<Image> stock = stockPicture(resourceID))
        return image = std::make_shared<const Image>(std::move(*stock));
    warnOnce(fmt::format("picture {}", resourceID),
             fmt::format("There is no picture with the id {}, so a placeholder stands in. Use an "
                         "IDB_ constant, a file's name, or pop::setBitmapFile.",
                         resourceID));
    return nullptr;
}

} // namespace

const std::shared_ptr<const Image>& placeholderPicture() {
    static const auto image = std::make_shared<const Image>(chequerboard());
    return image;
}

void setBitmapFile(int resourceID, const std::string& filename) {
    filesById()[resourceID] = filename;
}

std::shared_ptr<const Image> picture(int resourceID, const std::string& filename, bool keyed) {
    const auto named = filesById().find(resourceID);
    const std::string& file =
        filename.empty() && named != filesById().end() ? named->second : filename;
    const std::shared_ptr<const Image> image =
        file.empty() ? pictureWithId(resourceID) : pictureInFile(file, keyed);
    return image ? image : placeholderPicture();
}

} // namespace pop

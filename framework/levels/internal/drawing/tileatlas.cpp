#include "framework/levels/internal/drawing/tileatlas.h"

#include "framework/assets/internal/pictures.h"

#include <algorithm>
#include <glm/ext/vector_uint4_sized.hpp>
#include <numeric>

namespace pop {

namespace {

constexpr int largestAtlas = 4096;
constexpr int coarsestStep = 64;

/// A tile's pixels in their own picture, and their place in the atlas.
struct Cutting {
    Tile tile;
    std::shared_ptr<const Image> source;
    CPoint corner;
    CPoint size;
    CPoint packedCorner = {};
    CPoint packedSize = {};
};

/// As in Tiled, the number of columns comes from the picture as it is now.
std::optional<Cutting> cuttingOf(const MapData& map, Tile tile) {
    const TileSet& set = map.setOf(tile);
    if (const TileKind* kind = map.kindOf(tile); kind && !kind->picture.name.empty()) {
        const std::shared_ptr<const Image> image = imageOf(kind->picture);
        const CPoint size(std::min(kind->size.x, image->width - kind->corner.x),
                          std::min(kind->size.y, image->height - kind->corner.y));
        return size.x > 0 && size.y > 0 ? std::optional(Cutting{tile, image, kind->corner, size})
                                        : std::nullopt;
    }
    if (set.picture.name.empty()) return std::nullopt;
    const std::shared_ptr<const Image> image = imageOf(set.picture);
    const CPoint stride(set.tileSize.x + set.spacing, set.tileSize.y + set.spacing);
    const int columns = (image->width - set.margin + set.spacing) / stride.x;
    const int rows = (image->height - set.margin + set.spacing) / stride.y;
    const auto index = static_cast<int>(tile - set.firstTile);
    // A tile that the picture lacks shows the placeholder, so that it is not an invisible wall.
    if (image == placeholderPicture() || columns < 1 || index / columns >= rows) {
        const std::shared_ptr<const Image>& standIn = placeholderPicture();
        return Cutting{tile, standIn, {0, 0}, {standIn->width, standIn->height}};
    }
    return Cutting{
        tile,
        image,
        {set.margin + index % columns * stride.x, set.margin + index / columns * stride.y},
        set.tileSize};
}

int roundedUp(int length, int step) {
    return (length + step - 1) / step * step;
}

/// Lays the cuttings out in rows, and returns the height that they take.
int packCuttings(std::vector<Cutting>& cuttings, int width, int halvings) {
    const auto halved = [&](int length) { return ((length - 1) >> halvings) + 1; };
    CPoint next(0, 0);
    int bottom = 1;
    for (Cutting& cutting : cuttings) {
        const CPoint size(halved(cutting.size.x), halved(cutting.size.y));
        // A tile can be drawn from the mipmaps only as far as its edges are on their pixels' edges.
        const int step = std::gcd(std::gcd(size.x, size.y), coarsestStep);
        if (size.x > width || bottom > largestAtlas) return largestAtlas + 1;
        if (roundedUp(next.x, step) + size.x > width) next = {0, bottom};
        cutting.packedSize = size;
        cutting.packedCorner = {roundedUp(next.x, step), roundedUp(next.y, step)};
        next.x = cutting.packedCorner.x + size.x;
        bottom = std::max(bottom, cutting.packedCorner.y + size.y);
    }
    return roundedUp(bottom, coarsestStep);
}

/// The average of one of the blocks that the cutting is divided into. A pixel counts by its alpha.
glm::u8vec4 averageOfBlock(const Cutting& cutting, CPoint block, CPoint blocks) {
    const auto edge = [&](int step) {
        return CPoint(cutting.corner.x + (block.x + step) * cutting.size.x / blocks.x,
                      cutting.corner.y + (block.y + step) * cutting.size.y / blocks.y);
    };
    const CPoint first = edge(0);
    const CPoint end = edge(1);
    std::array<std::uint64_t, 4> sums{};
    for (int y = first.y; y < end.y; ++y) {
        for (int x = first.x; x < end.x; ++x) {
            const std::uint8_t* rgba =
                &cutting.source
                     ->rgba[4 * (static_cast<std::size_t>(y) * cutting.source->width + x)];
            for (int part = 0; part < 3; ++part) sums[part] += std::uint64_t{rgba[part]} * rgba[3];
            sums[3] += rgba[3];
        }
    }
    const std::uint64_t weight = std::max<std::uint64_t>(sums[3], 1);
    const int pixels = (end.x - first.x) * (end.y - first.y);
    return {sums[0] / weight, sums[1] / weight, sums[2] / weight, sums[3] / pixels};
}

void copyCutting(const Cutting& cutting, Image& atlas) {
    const CPoint size = cutting.packedSize;
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const glm::u8vec4 color = averageOfBlock(cutting, {x, y}, size);
            const int pixel =
                (cutting.packedCorner.y + y) * atlas.width + cutting.packedCorner.x + x;
            for (int part = 0; part < 4; ++part) atlas.rgba[4 * pixel + part] = color[part];
        }
    }
}

} // namespace

TileAtlas::TileAtlas(const MapData& map, const std::set<Tile>& tiles) {
    std::vector<Cutting> cuttings;
    for (const Tile tile : tiles)
        if (std::optional<Cutting> cutting = cuttingOf(map, tile)) cuttings.push_back(*cutting);
    std::stable_sort(cuttings.begin(), cuttings.end(),
                     [](const Cutting& a, const Cutting& b) { return a.size.y > b.size.y; });

    Image atlas{coarsestStep, 0, {}};
    int halvings = 0;
    while ((atlas.height = packCuttings(cuttings, atlas.width, halvings)) > atlas.width) {
        if (atlas.width < largestAtlas)
            atlas.width *= 2;
        else
            ++halvings;
    }
    atlas.rgba.resize(std::size_t{4} * atlas.width * atlas.height);
    for (const Cutting& cutting : cuttings) {
        copyCutting(cutting, atlas);
        const glm::u8vec4 average = averageOfBlock(cutting, {0, 0}, {1, 1});
        const PictureRegion region{
            static_cast<float>(cutting.packedCorner.x), static_cast<float>(cutting.packedCorner.y),
            static_cast<float>(cutting.packedSize.x), static_cast<float>(cutting.packedSize.y)};
        _slots[cutting.tile] = {region,
                                Rgba::of(RGB(average.r, average.g, average.b), average.a / 255.0f)};
    }
    _image = std::make_shared<const Image>(std::move(atlas));
}

std::shared_ptr<const Image> imageOf(const PictureFile& file) {
    std::shared_ptr<const Image> plain = picture(0, file.name, false);
    if (!file.clearColor) return plain;
    using Key = std::pair<std::shared_ptr<const Image>, COLORREF>;
    static std::map<Key, std::shared_ptr<const Image>> keyed;
    std::shared_ptr<const Image>& cached = keyed[{plain, *file.clearColor}];
    if (cached) return cached;
    Image image = *plain;
    for (auto pixel = image.rgba.begin(); pixel != image.rgba.end(); pixel += 4)
        if (RGB(pixel[0], pixel[1], pixel[2]) == *file.clearColor) pixel[3] = 0;
    return cached = std::make_shared<const Image>(std::move(image));
}

} // namespace pop

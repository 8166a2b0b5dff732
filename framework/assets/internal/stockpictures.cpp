// The IDB_ pictures. Each is a function that gives the colour at a point, with x and y from -1
// to 1.
#include "framework/assets/internal/pictures.h"
#include "framework/assets/internal/textures.h"
#include "framework/assets/resources.h"
#include "framework/graphics/colors.h"
#include "framework/math/functions.h"
#include "framework/math/internal/noise.h"

#include <map>

namespace pop {

namespace {

using namespace textures;
using Painter = Paint (*)(const cVector&);
using namespace palette;

bool inOval(const cVector& p, const cVector& center, Real halfWidth, Real halfHeight) {
    return cVector((p.x() - center.x()) / halfWidth, (p.y() - center.y()) / halfHeight)
               .magnitude() < 1;
}

/// Darkens a round thing toward its lower right.
COLORREF shaded(COLORREF color, const cVector& p) {
    return mixColors(color, night, 0.28f * p.distanceTo({-0.4f, 0.45f}) * p.magnitude());
}

Paint earth(const cVector& p) {
    if (p.magnitude() >= 0.97f) return {};
    const cVector onGlobe(p.x(), p.y(), std::sqrt(1 - p.magnitudeSquared()));
    const COLORREF ground =
        billows(2 * onGlobe + cVector(5, 2)) > 0.52f ? RGB(90, 190, 100) : RGB(50, 120, 235);
    return shaded(mixColors(ground, paper, 5 * (billows(3 * onGlobe + cVector(9, 9)) - 0.58f)), p);
}

Paint sun(const cVector& p) {
    const Real reach = p.magnitude();
    if (reach < 0.68f) return mixColors(RGB(255, 250, 190), amber, reach / 0.68f);
    const Real ray = std::abs(std::fmod(p.angle() * 7 / pi, 1.0f) - 0.5f);
    return reach < 0.99f - 0.6f * ray ? Paint(mixColors(amber, coral, 3 * (reach - 0.68f)))
                                      : Paint();
}

Paint face(const cVector& p) {
    if (p.magnitude() >= 0.97f) return {};
    const bool eye = inOval({std::abs(p.x()), p.y()}, {0.33f, 0.27f}, 0.11f, 0.19f);
    const bool smile = inOval(p, {0, -0.1f}, 0.6f, 0.56f) && !inOval(p, {0, 0.1f}, 0.72f, 0.56f);
    return eye || smile ? dusk : shaded(RGB(255, 215, 80), p);
}

Paint gnarly(const cVector& p) {
    if (p.magnitude() >= 0.84f + 0.13f * math::sin(7 * p.angle())) return {};
    return mixColors(violet, mint, 0.5f + math::sin(3 * p.angle() + 12 * p.magnitude()));
}

Paint spring(const cVector& p) {
    if (p.magnitude() < 0.26f) return shaded(amber, 3 * p);
    const bool petal = p.magnitude() < 0.45f + 0.53f * std::abs(math::cos(3 * p.angle()));
    return petal ? Paint(mixColors(paper, pink, p.magnitude())) : Paint();
}

Paint bum(const cVector& p) {
    const bool hat = inOval(p, {0, 0.36f}, 0.95f, 0.12f) ||
                     (p.y() > 0.36f && inOval(p, {0, 0.4f}, 0.55f, 0.57f));
    if (hat) return p.y() > 0.46f && p.y() < 0.58f ? coral : RGB(125, 90, 60);
    if (!inOval(p, {0, -0.2f}, 0.66f, 0.76f)) return {};
    if (inOval({std::abs(p.x()), p.y()}, {0.26f, 0.06f}, 0.08f, 0.09f) ||
        inOval(p, {0, -0.55f}, 0.22f, 0.05f))
        return dusk;
    if (inOval(p, {0, -0.2f}, 0.14f, 0.14f)) return coral;
    return p.y() < -0.34f ? RGB(170, 160, 155) : RGB(245, 200, 165);
}

Paint ufo(const cVector& p) {
    if (p.y() > 0.05f && inOval(p, {0, 0.05f}, 0.45f, 0.55f)) return shaded(cyan, 1.6f * p);
    if (!inOval(p, {0, -0.14f}, 0.98f, 0.36f)) return {};
    const bool lamp = inOval({std::fmod(p.x() + 1, 0.4f), p.y()}, {0.2f, -0.16f}, 0.075f, 0.075f);
    return lamp ? amber : mixColors(paper, slate, 0.3f - 2 * p.y());
}

template <int stage> Paint explosion(const cVector& p) {
    const Real rough = billows(3 * p + cVector(7, 7, stage));
    const Real heat = 1 - p.magnitude() / ((0.35f + 0.15f * stage) * (0.6f + 0.8f * rough));
    if (heat < 0 || heat + rough > 3.4f - 0.8f * stage) return {}; // the last has burnt hollow
    return mixColors(RGB(230, 60, 30), RGB(255, 245, 170), 1.7f * heat);
}

Paint background(const cVector& p) {
    return mixColors(dusk, mixColors(indigo, violet, 0.5f + p.x() / 2),
                     billows(2 * p + cVector(4, 4)) - 0.3f);
}

Paint bigSky(const cVector& p) {
    const COLORREF air = mixColors(RGB(190, 225, 255), RGB(50, 120, 230), 0.5f + p.y() / 2);
    return mixColors(air, CN_WHITE, 4 * (billows({2 * p.x() + 6, 5 * p.y() + 9}) - 0.52f));
}

/// Each pixel is the mean of four points, which smooths the edges.
Image paint(Painter painter, int side) {
    Image image{side, side, {}};
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            cVector sum;
            int covered = 0;
            for (const cVector& within : {cVector(0.4f, 0.1f), cVector(0.9f, 0.4f),
                                          cVector(0.6f, 0.9f), cVector(0.1f, 0.6f)}) {
                const cVector place = (cVector(column, row) + within) * 2 / side;
                const Paint color = painter({place.x() - 1, 1 - place.y()});
                if (!color) continue;
                sum += cVector(GetRValue(*color), GetGValue(*color), GetBValue(*color));
                ++covered;
            }
            sum /= covered;
            for (const Real level : {sum.x(), sum.y(), sum.z(), 255.0f * covered / 4})
                image.rgba.push_back(static_cast<std::uint8_t>(level));
        }
    }
    return image;
}

} // namespace

std::optional<Image> stockPicture(int resourceID) {
    static const std::map<int, Painter> painters = {{IDB_EARTH, earth},
                                                    {IDB_SUN, sun},
                                                    {IDB_FACE, face},
                                                    {IDB_GNARLY, gnarly},
                                                    {IDB_SPRING, spring},
                                                    {IDB_BUM, bum},
                                                    {IDB_UFO, ufo},
                                                    {IDB_EXPLODE1, explosion<1>},
                                                    {IDB_EXPLODE2, explosion<2>},
                                                    {IDB_EXPLODE3, explosion<3>},
                                                    {IDB_BACKGROUND, background},
                                                    {IDB_BIGSKY, bigSky},
                                                    {IDB_STREET, street},
                                                    {IDB_SMOOTHBRICK, brick},
                                                    {IDB_GRASS, grass},
                                                    {IDB_SAND, sand},
                                                    {IDB_WATER, water},
                                                    {IDB_WOOD, wood},
                                                    {IDB_STONE, stone},
                                                    {IDB_METAL, metal},
                                                    {IDB_TILES, tiles},
                                                    {IDB_LAVA, lava}};
    const auto painter = painters.find(resourceID);
    if (painter == painters.end()) return std::nullopt;
    return paint(painter->second,
                 resourceID >= IDB_BACKGROUND && resourceID <= IDB_SMOOTHBRICK ? 256 : 128);
}

} // namespace pop

// The sprites that a game's ST_ constants stand for.
#include "framework/assets/resources.h"
#include "framework/base/error.h"
#include "framework/game/game.h"
#include "framework/math/randomizer.h"
#include "framework/sprites/bubble.h"
#include "framework/sprites/icon.h"
#include "framework/sprites/polypolygon.h"
#include "framework/sprites/quake.h"
#include "framework/sprites/solids.h"

#include <fmt/format.h>

namespace {

std::unique_ptr<cSprite> randomPolygon(int spritetype) {
    auto polygon = std::make_unique<cPolygon>();
    if (spritetype == cGame::ST_SIMPLEPOLYGONS)
        polygon->setRandomRegularPolygon(3, 5);
    else if (spritetype == cGame::ST_ASTEROIDPOLYGONS)
        polygon->setRandomAsteroidPolygon(5, 20, cRandomizer::pinstance()->randomReal(0, 0.4f));
    else
        polygon->randomize(cPolygon::MF_VERTCOUNT | cPolygon::MF_DOTS | cPolygon::MF_FILLING |
                           cPolygon::MF_LINEWIDTH);
    return polygon;
}

std::unique_ptr<cSprite> randomPolyPolygon(int levels) {
    const int baseverts = cRandomizer::pinstance()->random(3, 6);
    auto shape = std::make_unique<cPolyPolygon>(baseverts, cRandomizer::pinstance()->random(3, 5));
    if (levels > 2) shape->setTipShape(randomPolyPolygon(levels - 1).release());
    return shape;
}

std::unique_ptr<cSprite> randomFigure() {
    switch (cRandomizer::pinstance()->random(4)) {
    case 0: return std::make_unique<cSpriteQuakeAlien>();
    case 1: return std::make_unique<cSpriteQuakeOgro>();
    case 2: return std::make_unique<cSpriteQuakeRipper>();
    default: return std::make_unique<cSpriteQuakeBigNose>();
    }
}

} // namespace

cSprite* cGame::randomSprite(int spritetype) {
    constexpr std::array assortment = {ST_SIMPLEPOLYGONS, ST_FANCYPOLYGONS, ST_ASTEROIDPOLYGONS,
                                       ST_POLYPOLYGONS,   ST_BUBBLES,       ST_SPHERES,
                                       ST_BITMAPS};
    std::unique_ptr<cSprite> sprite;
    switch (spritetype) {
    case ST_SPRITETYPENOTUSED: return new cSprite;
    case ST_ASSORTED:
        return randomSprite(assortment[cRandomizer::pinstance()->random(assortment.size())]);
    case ST_SIMPLEPOLYGONS:
    case ST_FANCYPOLYGONS:
    case ST_ASTEROIDPOLYGONS: sprite = randomPolygon(spritetype); break;
    case ST_POLYPOLYGONS: sprite = randomPolyPolygon(2); break;
    case ST_TRIPLEPOLYPOLYGONS: sprite = randomPolyPolygon(3); break;
    case ST_BITMAPS: sprite = std::make_unique<cSpriteIcon>(randomBitmapID()); break;
    case ST_MESHSKIN: sprite = randomFigure(); break;
    case ST_BUBBLES: sprite = std::make_unique<cSpriteBubble>(); break;
    case ST_SPHERES: sprite = std::make_unique<cSpriteSphere>(); break;
    default:
        pop::fail(fmt::format("{} asked for sprite type {}. Use one of cGame's ST_ constants.",
                              pop::className(*this), spritetype));
    }
    sprite->randomize(cSprite::MF_RADIUS | cPolygon::MF_COLOR);
    return sprite.release();
}

UINT cGame::randomWallpaperID() {
    return IDB_GRASS + cRandomizer::pinstance()->random(IDB_LAVA - IDB_GRASS + 1);
}

int cGame::randomBitmapID() {
    return _bitmapIDarray[static_cast<int>(
        cRandomizer::pinstance()->random(_bitmapIDarray.GetSize()))];
}

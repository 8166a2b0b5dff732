#include "games/dungeon/masonry.h"

namespace {

// The first frame of each group in stones.png. art/tiles.py draws them.
constexpr int wallTops = 0, wallFaces = 32, floors = 48, shadedFloors = 64, carpets = 80;

constexpr cVector north(0, 1), south(0, -1), west(-1, 0), east(1, 0);

bool isStone(const pop::TileMap& map, const cVector& place) {
    const bool outside = 2 * std::abs(place.x()) > static_cast<Real>(map.columns()) ||
                         2 * std::abs(place.y()) > static_cast<Real>(map.rows());
    return outside || map.isSolidAt(place) || map.tileAt(place) == 'T';
}

/// A wall shows its bricks if there is floor in front of it. Otherwise only its top is seen.
bool isWallTop(const pop::TileMap& map, const cVector& place) {
    return isStone(map, place) && isStone(map, place + south);
}

/// The carpet also runs under a marker that has carpet on two sides, such as a door or the crown.
bool isCarpet(const pop::TileMap& map, const cVector& place) {
    int sides = 0;
    for (const cVector& step : {north, south, west, east}) sides += map.tileAt(place + step) == '=';
    const int tile = map.tileAt(place);
    return tile == '=' || (tile != 0 && !isStone(map, place) && sides >= 2);
}

/// Each answer is one bit of the number, and the first is the lowest.
int maskOf(std::initializer_list<bool> answers) {
    int mask = 0;
    int bit = 1;
    for (const bool answer : answers) {
        if (answer) mask += bit;
        bit *= 2;
    }
    return mask;
}

/// `variety` is from 0 to 15, and chooses among pictures that would all do.
int pictureAt(const pop::TileMap& map, const cVector& place, int variety) {
    if (isWallTop(map, place))
        return wallTops + maskOf({!isWallTop(map, place + west), !isWallTop(map, place + east),
                                  !isStone(map, place + north), !isStone(map, place + north + west),
                                  !isStone(map, place + north + east)});
    if (isStone(map, place)) return wallFaces + (map.tileAt(place) == 'T' ? 0 : variety);
    if (isCarpet(map, place))
        return carpets + maskOf({!isCarpet(map, place + west), !isCarpet(map, place + east),
                                 !isCarpet(map, place + north), !isCarpet(map, place + south)});
    return (isStone(map, place + north) ? shadedFloors : floors) + variety;
}

} // namespace

void dungeon::layStones(pop::TileMap& map) {
    map.setTileSheet("stones.png", 16, 16);
    cRandomizer mason(1); // It is not the game's, so a map looks the same in every game.
    for (int row = 0; row < map.rows(); ++row) {
        for (int column = 0; column < map.columns(); ++column) {
            // The first seven pictures of a group are plain, and are chosen more often.
            const int last = mason.randomBOOL(0.6f) ? 6 : 15;
            const cVector place = map.centerOf(column, row);
            map.setPicture(place, pictureAt(map, place, mason.random(0, last)));
        }
    }
}

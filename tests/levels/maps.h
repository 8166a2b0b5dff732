// Maps that a test writes for itself.
#pragma once

#include "tests/support/support.h"

namespace test {

/// A game with a folder for its maps. Its warnings are collected.
struct MapPlay : pop::Play<pop::EmptyGame> {
    /// Writes the file, and makes a map of it.
    pop::TileMap& open(const std::string& name, const std::string& text) {
        folder.write(name, text);
        return *new pop::TileMap(folder.path(name), &game());
    }
    pop::TileMap& typed(const std::string& text) {
        return open("map" + std::to_string(++_count) + ".txt", text);
    }
    /// The game's first map. After a load it is another object.
    pop::TileMap& map() { return **game().pbiota()->all<pop::TileMap>().begin(); }
    void saveAndLoad() {
        save(folder.path("game.popsave"));
        load(folder.path("game.popsave"));
    }

    Scratch folder;
    pop::LogCapture log;

private:
    int _count = 0;
};

/// A .tmx of 4 by 2 tiles, each 16 pixels wide. `tiles` goes in its tile set, which has no picture.
/// The body starts on line 3.
inline std::string tmx(const std::string& body, const std::string& tiles = "") {
    return R"(<map orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16">)"
           "\n"
           R"(<tileset firstgid="1" tilewidth="16" tileheight="16">)" +
           tiles + "</tileset>\n" + body + "\n</map>\n";
}

/// A list of one property.
inline std::string property(const std::string& name, const std::string& value = "true") {
    return R"(<properties><property name=")" + name + R"(" value=")" + value +
           R"("/></properties>)";
}

inline std::string csvLayer(const std::string& name, const std::string& csv,
                            const std::string& properties = "") {
    return R"(<layer name=")" + name + R"(">)" + properties + R"(<data encoding="csv">)" + csv +
           "</data></layer>";
}

/// What isSolidAt says of a grid of points, `density` to a tile's side, with a line for each row.
inline std::string solidsOf(const pop::TileMap& map, int density = 1) {
    std::string picture;
    const cVector corner = map.centerOf(0, 0) + cVector(-0.5f, 0.5f);
    for (int row = 0; row < map.rows() * density; ++row) {
        // The points are a little off centre, so that none is exactly on a slope.
        for (int column = 0; column < map.columns() * density; ++column)
            picture +=
                map.isSolidAt(corner + cVector(column + 0.5f, -row - 0.55f) / density) ? '#' : '.';
        picture += '\n';
    }
    return picture;
}

} // namespace test

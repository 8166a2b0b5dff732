// Reading what Tiled writes, and refusing what is damaged.
#include "tests/levels/maps.h"

#include <fmt/format.h>

using test::csvLayer;
using test::MapPlay;
using test::property;
using test::solidsOf;
using test::tmx;

namespace {

const std::string solid = property("solid");

std::string base64Layer(const std::string& compression, const std::string& data) {
    return fmt::format(R"(<layer>{}<data encoding="base64" compression="{}">{}</data></layer>)",
                       solid, compression, data);
}

std::string tileWithShape(int id, const std::string& object) {
    return fmt::format(R"(<tile id="{}"><objectgroup>{}</objectgroup></tile>)", id, object);
}

std::string jsonMap(const std::string& layer) {
    return R"({"type": "map", "width": 4, "height": 2, "tilewidth": 16, "tileheight": 16,
               "tilesets": [{"firstgid": 1}],
               "layers": [{"type": "tilelayer", )" +
           layer + "}]}";
}

} // namespace

POP_TEST(Tiled, everyEncodingGivesTheSameTiles) {
    const std::string jsonSolid = R"("properties": [{"name": "solid", "value": true}], )";
    for (const std::string& text :
         {tmx(csvLayer("", "\n1,0,0,2,\n0,3,3,0\n", solid)),
          tmx("<layer>" + solid +
              R"(<data><tile gid="1"/><tile/><tile/><tile gid="2"/><tile/><tile gid="3"/>
                 <tile gid="3"/><tile/></data></layer>)"),
          tmx(base64Layer("", "\n AQAAAAAAAAAAAAAAAgAAAAAAAAADAAAAAwAAAAAAAAA=\n")),
          tmx(base64Layer("zlib", "eJxjZEAAJijNDMUgAAAApAAK")),
          tmx(base64Layer("gzip", "H4sIAAAAAAACA2NkQAAmKM0MxSAAAJjzD9sgAAAA")),
          jsonMap(jsonSolid + R"("data": [1, 0, 0, 2, 0, 3, 3, 0])"),
          jsonMap(R"("properties": {"solid": true}, "encoding": "base64", "compression": "zlib",
                     "data": "eJxjZEAAJijNDMUgAAAApAAK")"),
          jsonMap(jsonSolid + R"("chunks": [
              {"x": -2, "y": -9, "width": 2, "height": 2, "data": [1, 0, 0, 3]},
              {"x": 0, "y": -9, "width": 2, "height": 2, "data": [0, 2, 3, 0]}])")}) {
        MapPlay play;
        const pop::TileMap& map = play.open("map.tmx", text);
        CHECK_EQUAL("#..#\n.##.\n", solidsOf(map));
        CHECK_EQUAL(2, map.tileAt({1.5f, 0.5f}));
        CHECK_EQUAL(3, map.tileAt({-0.5f, -0.5f}));
    }
}

POP_TEST(Tiled, solidityComesFromGroupsLayersAndTiles) {
    MapPlay play;
    const pop::TileMap& map = play.open(
        "map.tmx", tmx(csvLayer("Sky", "1,1,1,1,1,1,1,3") +
                           csvLayer("Far", "3,3,3,3,3,3,3,3", property("solid", "false")) +
                           R"(<group visible="0" offsetx="16">)" + property("Solid", "") +
                           csvLayer("Rock", "1,2,0,0,0,0,0,0") + "</group>" +
                           csvLayer("Ledges", "0,0,0,0,1,0,0,0", property("one-way")),
                       R"(<tile id="1">)" + property("solid", "false") + R"(</tile><tile id="2">)" +
                           property("oneway") + "</tile>"));
    CHECK_EQUAL(".#..\n#..#\n", solidsOf(map));
    CHECK(map.isClearBetween(map.centerOf(0, 1), map.centerOf(3, 1)));
    CHECK(!map.isClearBetween(map.centerOf(0, 0), map.centerOf(3, 0)));
}

POP_TEST(Tiled, tileAtMeansTheSolidLayersUnlessItIsGivenAName) {
    MapPlay play;
    pop::TileMap& map =
        play.open("map.tmx", tmx(csvLayer("Sky", "7,7,7,7,7,7,7,7") +
                                 csvLayer("Rock", "2147483649,0,0,0,0,0,0,0", solid)));
    const cVector corner = map.centerOf(0, 0);
    CHECK_EQUAL(1, map.tileAt(corner));
    map.setTile(corner, 0);
    map.setTile(map.centerOf(1, 1), 4);
    map.setTile(corner, 5, "Sky");
    CHECK_EQUAL(0, map.tileAt(corner));
    CHECK_EQUAL(5, map.tileAt(corner, "Sky"));
    CHECK_EQUAL("....\n.#..\n", solidsOf(map));
    CHECK_FAILS(map.tileAt(corner, "rok"), "no tile layer \"rok\". The nearest name is \"Rock\"");
    CHECK_FAILS(map.setTileSheet("a.png", 8, 8), "is for a typed map");
}

POP_TEST(Tiled, aTilesShapesAreFlippedWithIt) {
    constexpr unsigned across = 1U << 31U, down = 1U << 30U, diagonal = 1U << 29U;
    std::string csv;
    for (const unsigned flips : {0U, across, down, across | down, diagonal, diagonal | across,
                                 diagonal | down, diagonal | across | down})
        csv += std::to_string(flips | 1U) + ",";
    MapPlay play;
    // The shape is a strip along the left half of the top edge.
    const pop::TileMap& map =
        play.open("map.tmx", tmx(csvLayer("", csv, solid),
                                 tileWithShape(0, R"(<object width="8" height="4"/>)")));
    CHECK_EQUAL("##....##........\n................\n................\n........##....##\n"
                "#......#........\n#......#........\n........#......#\n........#......#\n",
                solidsOf(map, 4));
}

POP_TEST(Tiled, aConcaveShapeKeepsItsHollow) {
    MapPlay play;
    const pop::TileMap& map = play.open(
        "map.tmx",
        tmx(csvLayer("", "1,2,3,0,0,0,0,0", solid),
            tileWithShape(
                0, R"(<object><polygon points="0,0 4,0 4,12 12,12 12,0 16,0 16,16 8,16 0,16"/>
                                </object>)") +
                tileWithShape(1, R"(<object width="16" height="16"><ellipse/></object>)") +
                tileWithShape(2, R"(<object x="16" width="32" height="4" rotation="90"/>)")));
    CHECK_EQUAL("#..#.##....#....\n#..#####...#....\n#..#####...#....\n####.##....#....\n"
                "...........#....\n",
                solidsOf(map, 4).substr(0, 85));
}

POP_TEST(Tiled, theShapesOfASolidObjectLayerAreSolid) {
    MapPlay play;
    const pop::TileMap& map = play.open(
        "map.tmx", tmx("<objectgroup>" + solid + R"(<object y="16" width="32" height="16"/>
            <object gid="1" x="48" y="16"/><object x="24" y="8"><point/></object>
            <object x="32"><polyline points="0,0 0,16"/></object></objectgroup>)"));
    CHECK_EQUAL("...#\n##..\n", solidsOf(map));
    CHECK(!map.isClearBetween(map.centerOf(1, 0), map.centerOf(2, 0)));
}

POP_TEST(Tiled, tilesThatAreNotSquareAreOneUnitWide) {
    MapPlay play;
    const pop::TileMap& map = play.open(
        "map.tmj", R"({"width": 2, "height": 2, "tilewidth": 10, "tileheight": 20, "layers": []})");
    CHECK(play.game().border() == cRealBox(2, 4));
    CHECK_NEAR(cVector(0.5f, -1), map.centerOf(1, 1));
    CHECK_EQUAL(0, map.tileAt({}));
}

POP_TEST(Tiled, aTileSetIsFoundBesideTheMapWhenItsPathLeadsNowhere) {
    MapPlay play;
    play.folder.write("levels/rock.tsj",
                      R"({"tilewidth": 16, "tiles": [{"id": 0, "properties": [
                          {"name": "solid", "type": "bool", "value": true}]}]})");
    const auto mapUsing = [](const std::string& source) {
        return R"(<map width="2" height="1" tilewidth="16" tileheight="16">
                  <tileset firstgid="1" source=")" +
               source + R"("/>)" + csvLayer("", "1,2") + "</map>";
    };
    CHECK_EQUAL("#.\n", solidsOf(play.open("levels/a.tmx", mapUsing(R"(C:\Downloads\Rock.tsj)"))));
    CHECK_EQUAL("#.\n", solidsOf(play.open("b.tmx", mapUsing("art/../levels/rock.tsj"))));
    CHECK_FAILS(play.open("c.tmx", mapUsing("lost.tsx")), "c.tmx:2: the tileset");
}

POP_TEST(Tiled, aDamagedMapIsRefusedWithItsNameAndLine) {
    const std::string whole = tmx(csvLayer("", "1,1,1,1,\n1,1,1,1"));
    const std::vector<std::pair<std::string, std::string>> cases = {
        {whole.substr(0, whole.size() - 12), ":4: the XML is damaged"},
        {tmx(csvLayer("", "1,1,1,1,\n1,x,1,1")), ":4: \"x\" is not a tile's number"},
        {tmx(csvLayer("", "1,1,1")), ":3: the layer's size calls for 8 tiles, but it has 3"},
        {tmx("<layer/>"), ":3: the layer has no data"},
        {tmx(base64Layer("", "AQAA\nA?AA")), ":4: the layer's base64 data is damaged"},
        {tmx(base64Layer("zlib", "eJxjZEAA")), ":3: the layer's compressed data is damaged"},
        {tmx(base64Layer("zstd", "KLUv")), ":3: the layer is compressed with \"zstd\""},
        {tmx(csvLayer("", "0,0,0,0,0,0,0,0", property("solid", "maybe"))),
         ":3: the property solid"},
        {tmx("<objectgroup>\n<object x=\"1,5\"/></objectgroup>"), ":4: the object's x is \"1,5\""},
        {tmx("<objectgroup>\n<object template=\"a.tx\"/></objectgroup>"), ":4: the template"},
        {R"(<map width="1" height="1" tilewidth="1" tileheight="1">)" + csvLayer("", "5") +
             "</map>",
         ":1: the tile 5 is in none of the map's tile sets"},
        {R"(<map width="1" height="1"/>)", ":1: the map has no tilewidth"},
        {"\n<map orientation=\"isometric\"/>", ":2: the map is \"isometric\""},
        {R"({"type": "map", "orientation": "hexagonal"})", ":1: the map is \"hexagonal\""},
        {"<tileset/>", ":1: this is not a Tiled map"},
        {"", ":1: this is not a Tiled map"},
        {jsonMap("\n\"data\": [1 2]"), ":4: the JSON is damaged"},
        {jsonMap("\n\"data\": [1, 2]"), ":4: the layer's size calls for 8 tiles, but it has 2"}};
    for (const auto& [text, message] : cases) {
        MapPlay play;
        const std::string& file = text;
        CHECK_FAILS(play.open("bad.tmx", file), "bad.tmx" + message);
    }
}

POP_TEST(Tiled, aMapPastALimitIsRefused) {
    const auto repeated = [](const std::string& part, int count) {
        std::string text;
        while (count-- > 0) text += part;
        return text;
    };
    std::string zigzag;
    for (int corner = 0; corner < 257; ++corner)
        zigzag += fmt::format("{},{} ", corner, corner % 2);
    const std::vector<std::pair<std::string, std::string>> cases = {
        {R"(<map width="2000000000" height="2000000000" tilewidth="1" tileheight="1"/>)",
         "too large"},
        {R"(<map width="4000" height="4000" tilewidth="1" tileheight="1"/>)", "too large"},
        {tmx(R"(<layer><data><chunk x="-9000000" width="1" height="1">0</chunk>
                <chunk width="1" height="1">0</chunk></data></layer>)"),
         "too large"},
        {R"(<map infinite="1" width="2048" height="2048" tilewidth="1" tileheight="1">)" +
             repeated("<layer><data/></layer>", 9) + "</map>",
         "the layers have over"},
        // This unpacks to a megabyte, and is stopped after the first few bytes.
        {tmx(base64Layer("zlib", "eNrtwTEBAAAAwqD1T20IX6AAAAAA" + repeated("AAAA", 320))),
         "it has more"},
        {tmx(repeated("<group>", 100'000) + repeated("</group>", 100'000)), "nested over 64"},
        {"{\"a\":" + repeated("[", 100'000), "nested over 64"},
        {tmx("", tileWithShape(0, "<object><polygon points=\"" + zigzag + "\"/></object>")),
         "over 256 corners"}};
    for (const auto& [text, message] : cases) {
        MapPlay play;
        const std::string& file = text;
        CHECK_FAILS(play.open("big.tmx", file), message);
    }
}

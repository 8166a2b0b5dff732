// How maps look. `make tiled` also compares them with Tiled's own pictures.
#include "tests/levels/studio.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <set>

using test::csvLayer;
using test::MapStudio;
using test::pixelOf;

POP_TEST(MapDrawing, hasNoGapsOrBleedingAtAnyZoom) {
    MapStudio studio;
    // The hidden layer puts the red tile and the blue one in the atlas, beside the green one.
    studio.openLayers(R"(<group visible="0">)" + csvLayer("", "1,3,0,0,0,0,0,0") + "</group>" +
                      csvLayer("", "2,2147483650,2,2,2,2,536870914,2"));
    for (const int pixels : {4, 7, 16, 23, 47, 64, 101, 333}) {
        for (const Real shift : {0.0f, 0.013f, 0.0625f}) {
            studio.shoot(cRealBox({shift, -shift}, 3.7f, 1.8f), {pixels, pixels / 2 + 1});
            std::set<COLORREF> colors;
            for (int pixel = 0; pixel < studio.image.width * studio.image.height; ++pixel)
                colors.insert(pixelOf(studio.image, pixel % pixels, pixel / pixels));
            CHECK_EQUAL(fmt::format("{} pixels: {:x}", pixels, MapStudio::green),
                        fmt::format("{} pixels: {:x}", pixels, fmt::join(colors, " ")));
        }
    }
}

POP_TEST(MapDrawing, aLargeMapIsDrawnOnlyWhereItIsInView) {
    MapStudio studio;
    std::string csv;
    for (int cell = 0; cell < 300 * 300; ++cell) csv += cell % 300 < 150 ? "1," : "3,";
    studio.open("map.tmx", R"(<map width="300" height="300" tilewidth="16" tileheight="16">
        <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>)" +
                               csvLayer("", csv) + "</map>");
    for (const Real width : {20.0f, 300.0f}) {
        studio.shoot(cRealBox(width, width), {100, 100});
        CHECK_EQUAL(1, studio.renderer.drawCalls());
        CHECK(studio.list.world.shapes.at(0).mesh->triangles.size() <= std::size_t{6} * 32 * 32);
        CHECK(pixelOf(studio.image, 48, 0) == MapStudio::red &&
              pixelOf(studio.image, 52, 99) == MapStudio::blue);
    }
}

POP_TEST(MapDrawing, hasNoGapsFarFromTheOriginOfALargeMap) {
    MapStudio studio;
    std::string text;
    for (int row = 0; row < 4; ++row) text += std::string(8000, '#') + '\n';
    pop::TileMap& map = studio.typed(text);
    map.setTileSheet(studio.folder.path("tiles.png"), 16, 16);
    map.setPicture(map.centerOf(0, 0), 0);
    map.setPicture(map.centerOf(1, 0), 2);
    for (int cell = 0; cell < 4 * 20; ++cell)
        map.setPicture(map.centerOf(7980 + cell % 20, cell / 20), 1);
    for (const int pixels : {37, 211, 499}) {
        studio.shoot(cRealBox({3990.37f, 0.01f}, 17.3f, 3.7f), {pixels, pixels / 4});
        for (int pixel = 0; pixel < studio.image.width * studio.image.height; ++pixel)
            CHECK_EQUAL(MapStudio::green, pixelOf(studio.image, pixel % pixels, pixel / pixels));
    }
}

POP_TEST(MapDrawing, aLayerIsOneDrawCallHoweverManyPicturesItsTilesComeFrom) {
    MapStudio studio;
    std::string tiles;
    for (int id = 0; id < 3; ++id) {
        const std::string name = fmt::format("copy{}.png", id);
        studio.folder.write(name, studio.folder.read("tiles.png"));
        tiles += fmt::format(R"(<tile id="{}" x="{}" width="16"><image source="{}"/></tile>)", id,
                             16 * id, name);
    }
    studio.open("map.tmx", test::tmx(csvLayer("", "1,2,3,0,3,2,1,0"), tiles));
    CHECK_EQUAL("rgb.bgr.", studio.letters());
    CHECK_EQUAL(1, studio.renderer.drawCalls());
}

POP_TEST(MapDrawing, aLargeTypedMapTakesAFewDrawCallsAndOnlyWhatIsInView) {
    const auto costOfDrawing = [](int side) {
        MapStudio studio;
        std::string text;
        for (int cell = 0; cell < side * side; ++cell) {
            text += "#.-/..\\#"[(cell + cell / side) % 8];
            if (cell % side == side - 1) text += '\n';
        }
        studio.typed(text);
        studio.shoot(cRealBox(10, 10), {100, 100});
        CHECK(studio.renderer.drawCalls() <= 8);
        std::size_t corners = 0;
        for (const pop::Shape& shape : studio.list.world.shapes)
            corners += shape.mesh->triangles.size();
        return corners;
    };
    const std::size_t small = costOfDrawing(48);
    CHECK(small > 0);
    CHECK_EQUAL(small, costOfDrawing(320));
}

POP_TEST(MapDrawing, layersAboveTheFirstObjectLayerAreInFrontOfCritters) {
    MapStudio studio;
    pop::TileMap& map = studio.openLayers(csvLayer("", "1,1,1,0,0,0,0,0") + "<objectgroup/>" +
                                          csvLayer("Top", "0,0,3,0,0,0,0,0"));
    for (const int column : {1, 2}) {
        auto* critter = new cCritter(&studio.game());
        critter->psprite()->setColorStyle(cColorStyle(TRUE, FALSE, MapStudio::green));
        critter->setRadius(0.4f);
        critter->moveTo(map.centerOf(column, 0));
    }
    CHECK_EQUAL("rgb.....", studio.letters());
    map.setTile(map.centerOf(3, 1), 2, "Top");
    CHECK_EQUAL("rgb....g", studio.letters());
    map.setVisible(FALSE);
    CHECK_EQUAL(".gg.....", studio.letters());
}

POP_TEST(MapDrawing, animatedTilesFollowSimulatedTime) {
    MapStudio studio;
    studio.openLayers(csvLayer("", "1,0,0,0,0,0,0,0"), R"(<tile id="0"><animation>
        <frame tileid="1" duration="100"/><frame tileid="2" duration="200"/></animation></tile>)");
    std::string shown;
    for (int tick = 0; tick < 20; ++tick, studio.tick()) shown += studio.letters()[0];
    CHECK_EQUAL("ggggggbbbbbbbbbbbbgg", shown);
}

POP_TEST(MapDrawing, aPictureRepeatsAndLagsByItsParallax) {
    MapStudio studio;
    studio.openLayers(R"(<group parallaxx="0.5"><imagelayer repeatx="1" offsetx="-16">
        <image source="tiles.png"/></imagelayer></group>)");
    CHECK_EQUAL("rgbr....", studio.letters());
    CHECK_EQUAL("gbrg....", studio.letters({2, 0}));
    CHECK_EQUAL("....rgbr", studio.letters({-60, 1}));
}

POP_TEST(MapDrawing, aTypedMapHasAPlainLookOrTheGamesOwnPictures) {
    MapStudio studio;
    pop::TileMap& map = studio.typed("#P..\n####");
    studio.letters();
    CHECK(GetBValue(pixelOf(studio.image, 8, 24)) > 2 * GetBValue(pixelOf(studio.image, 56, 2)));
    CHECK_FAILS(map.setPicture({}, 0), "Call setTileSheet before setPicture");
    map.setTileSheet(studio.folder.path("tiles.png"), 16, 16);
    map.setPicture(map.place("P"), 0);
    map.setPicture(map.centerOf(3, 1), 2);
    map.setTile(map.centerOf(3, 1), 0);
    studio.saveAndLoad();
    CHECK_EQUAL(".r.....b", studio.letters());
    CHECK_EQUAL("#...\n###.\n", test::solidsOf(studio.map()));
    CHECK_EQUAL(1, studio.map().places("P").size());
}

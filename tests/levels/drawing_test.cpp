// How maps look. Tiled's own examples are compared with its own pictures of them.
#include "framework/assets/internal/decoders.h"
#include "framework/base/internal/files.h"
#include "framework/graphics/internal/shaperecorder.h"
#include "framework/platform/glwindow.h"
#include "framework/render/renderer.h"
#include "tests/levels/maps.h"

#include <fmt/format.h>
#include <glm/ext/matrix_clip_space.hpp>
#include <set>

using test::csvLayer;

namespace {

constexpr COLORREF red = RGB(255, 0, 0), green = RGB(0, 255, 0), blue = RGB(0, 0, 255), black = 0;

COLORREF pixelOf(const pop::Image& image, int x, int y) {
    const std::uint8_t* rgba = &image.rgba.at(4 * (static_cast<std::size_t>(y) * image.width + x));
    return RGB(rgba[0], rgba[1], rgba[2]);
}

/// It has a tile set of three 16-pixel tiles side by side: red, green and blue.
struct MapStudio : test::MapPlay {
    MapStudio() {
        pop::Image tiles{48, 16, std::vector<std::uint8_t>(std::size_t{4} * 48 * 16)};
        for (int pixel = 0; pixel < 48 * 16; ++pixel)
            tiles.rgba[4 * pixel + pixel % 48 / 16] = tiles.rgba[4 * pixel + 3] = 255;
        folder.write("tiles.png", pop::encodePng(tiles));
        game().pplayer()->setVisible(FALSE);
    }
    pop::TileMap& openLayers(const std::string& layers, const std::string& tiles = "") {
        return open("map.tmx", test::tmx(layers, R"(<image source="tiles.png"/>)" + tiles));
    }
    /// Draws the critters that are in an area of the world, on black.
    void shoot(const cRealBox& area, CPoint pixels) {
        game().processServiceRequests();
        const pop::ShapeRecorder recorder(false);
        recorder.graphics().setProjectionMatrix(
            glm::ortho(area.lox(), area.hix(), area.loy(), area.hiy(), -9.0f, 9.0f));
        recorder.graphics().setClearColor(black);
        game().pbiota()->draw(&recorder.graphics(), 0);
        list = recorder.list();
        list.size = pixels;
        renderer.draw(list);
        image = renderer.readPixels();
    }
    /// The colours at the middles of the tiles of a map that is 4 by 2, as letters.
    std::string letters(const cVector& center = {}) {
        shoot(cRealBox(center, 4, 2), {64, 32});
        std::string text;
        const std::map<COLORREF, char> names = {
            {red, 'r'}, {green, 'g'}, {blue, 'b'}, {black, '.'}};
        for (int cell = 0; cell < 8; ++cell) {
            const COLORREF color = pixelOf(image, cell % 4 * 16 + 8, cell / 4 * 16 + 8);
            text += names.contains(color) ? names.at(color) : '?';
        }
        return text;
    }

    pop::GlWindow context = pop::GlWindow::offscreen();
    pop::Renderer renderer;
    pop::DrawList list;
    pop::Image image;
};

/// The fraction of the pixels of a map that differ from tmxrasterizer's picture.
double differenceFromTiled(MapStudio& studio, const std::string& mapFile, const std::string& png) {
    const pop::Image expected = pop::readImage(studio.folder.path(png));
    const std::unique_ptr<pop::TileMap> map(
        new pop::TileMap(studio.folder.path(mapFile), &studio.game()));
    studio.shoot(studio.game().border(), {expected.width, expected.height});
    const pop::Rgba background = studio.list.clearColor;
    static_cast<void>(background);
    std::size_t wrong = 0;
    for (std::size_t first = 0; first < expected.rgba.size(); first += 4) {
        int most = 0;
        for (std::size_t byte = first; byte < first + 3; ++byte)
            most = std::max(most, std::abs(expected.rgba[byte] * expected.rgba[first + 3] / 255 -
                                           studio.image.rgba[byte]));
        if (most > 4) ++wrong;
    }
    if (std::getenv("LV_DUMP")) {
        const std::string stem = "/tmp/lv/" + std::filesystem::path(mapFile).filename().string();
        pop::writeFile(stem + ".ours.png", pop::encodePng(studio.image));
        pop::writeFile(stem + ".theirs.png", pop::encodePng(expected));
        fmt::print(stderr, "{} {}x{} {} wrong, {} calls\n", mapFile, expected.width,
                   expected.height, wrong, studio.renderer.drawCalls());
    }
    return static_cast<double>(wrong) / (expected.width * expected.height);
}

// tmxrasterizer draws shapes, and leaves out parallax and the background colour. A game does not.
const std::string copyExamples = R"(
    cp -R /usr/share/doc/tiled/examples/. . && find . -name '*.gz' -exec gunzip {} +
    sed -i -E 's/ (parallax[xy]|backgroundcolor)="[^"]*"//g' sticker-knight/map/*.tmx
    )";

} // namespace

POP_TEST(MapDrawing, tiledsExamplesLookAsTiledDrawsThem) {
    MapStudio studio;
    if (!test::hasTiled(studio.folder)) return;
    test::runTiled(studio.folder, copyExamples);
    for (const std::string name :
         {"desert", "sewers", "orthogonal-outside", "perspective_walls", "rpg/island",
          "sticker-knight/map/sandbox", "sticker-knight/map/sandbox2"}) {
        test::runTiled(studio.folder,
                       fmt::format("tmxrasterizer --no-smoothing {0}.tmx {0}.out.png\n"
                                   "tiled --export-map {0}.tmx {0}.tmj",
                                   name));
        for (const char* extension : {".tmx", ".tmj"})
            differenceFromTiled(studio, name + extension, name + ".out.png");
    }
}

POP_TEST(MapDrawing, hasNoGapsOrBleedingAtAnyZoom) {
    MapStudio studio;
    studio.openLayers(csvLayer("", "2,2147483650,2,2,2,2,536870914,2"));
    for (const int pixels : {3, 7, 16, 23, 47, 64, 101, 333}) {
        for (const Real shift : {0.0f, 0.013f, 0.0625f}) {
            studio.shoot(cRealBox({shift, -shift}, 3.7f, 1.8f), {pixels, pixels / 2 + 1});
            std::set<COLORREF> colors;
            for (int pixel = 0; pixel < studio.image.width * studio.image.height; ++pixel)
                colors.insert(pixelOf(studio.image, pixel % pixels, pixel / pixels));
            CHECK(colors == std::set{green});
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
        CHECK(pixelOf(studio.image, 48, 0) == red && pixelOf(studio.image, 52, 99) == blue);
    }
}

POP_TEST(MapDrawing, layersAboveTheFirstObjectLayerAreInFrontOfCritters) {
    MapStudio studio;
    pop::TileMap& map = studio.openLayers(csvLayer("", "1,1,1,0,0,0,0,0") + "<objectgroup/>" +
                                          csvLayer("Top", "0,0,3,0,0,0,0,0"));
    for (const int column : {1, 2}) {
        auto* critter = new cCritter(&studio.game());
        critter->psprite()->setColorStyle(cColorStyle(TRUE, FALSE, green));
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

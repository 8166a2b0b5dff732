// Maps that Tiled itself has saved make their critters.
#include "tests/levels/levers.h"
#include "tests/tiled/editor.h"

#include <fmt/format.h>

POP_TEST(SavedByTiled, aMapMakesItsCrittersWithTheirFieldsSet) {
    for (const std::string name : {"saved.tmx", "saved.tmj"}) {
        test::MapPlay play;
        play.folder.write("map.tmx", test::leverMap);
        test::runTiled(play.folder, "tiled --export-map map.tmx " + name);
        CHECK_CONTAINS(play.folder.read(name), "tiledversion");
        new pop::TileMap(play.folder.path(name), &play.game());
        test::checkLevers(play);
    }
}

POP_TEST(SavedByTiled, anObjectTakesItsClassAndFieldsFromItsTemplate) {
    for (const std::string option : {"", "--detach-templates"}) {
        for (const std::string name : {"saved.tmx", "saved.tmj"}) {
            test::MapPlay play;
            play.folder.write("lever.tx", R"(<template><object type="cCritterLever" width="32"
                height="16">)" + test::property("note", "stock") +
                                              "</object></template>");
            play.folder.write("map.tmx",
                              test::objectsMap(R"(<object id="1" template="lever.tx" x="32">)" +
                                               test::property("worth", "4") + "</object>"));
            test::runTiled(play.folder,
                           fmt::format("tiled {} --export-map map.tmx {}", option, name));
            new pop::TileMap(play.folder.path(name), &play.game());
            const cCritterLever& lever = *test::leversIn(play).at(0);
            CHECK(lever._worth == 4 && lever._note == "stock" && lever._width == 2);
            CHECK_NEAR(cVector(1, 0.5f), lever.position());
        }
    }
}

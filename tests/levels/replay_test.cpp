// A map in a whole run, which is recorded, replayed and rewound.
#include "framework/assets/internal/finder.h"
#include "framework/session/session.h"
#include "tests/levels/maps.h"

namespace {

/// One more tile is dug away in each tick.
class cGameQuarry : public pop::EmptyGame {
public:
    cGameQuarry() : _pmap(new pop::TileMap("quarry.tmx", this)) {}
    void adjustGameParameters() override { _pmap->setTile(_pmap->centerOf(_dug++, 1), 0); }

private:
    pop::Ref<pop::TileMap> _pmap;
    int _dug = 0;
};

struct Quarry {
    Quarry() {
        pop::addAssetFolder(folder.path(""));
        writeMap("0,0,0,0,1,1,1,1");
        writeTileSet("true");
    }
    void writeMap(const std::string& csv) const {
        folder.write("quarry.tmx", R"(<map width="4" height="2" tilewidth="16" tileheight="16">
            <tileset firstgid="1" source="rock.tsx"/>)" +
                                       test::csvLayer("", csv) + "</map>");
    }
    void writeTileSet(const std::string& solid) const {
        folder.write("rock.tsx", R"(<tileset><tile id="0">)" + test::property("solid", solid) +
                                     "</tile></tileset>");
    }
    static pop::Session session(const pop::Options& options) {
        return {options, {{"quarry", pop::makeGame<cGameQuarry>}}};
    }

    test::Scratch folder;
};

} // namespace

POP_TEST(MapInARun, changedTilesComeBackWhenTimeIsRewound) {
    const Quarry quarry;
    pop::Session session = Quarry::session({.seed = 1});
    session.queue().down(VK_RETURN);
    std::vector<std::string> pictures;
    const auto picture = [&] {
        return test::solidsOf(**session.doc().pbiota()->all<pop::TileMap>().begin());
    };
    for (; session.place() < 8; session.tick()) pictures.push_back(picture());
    CHECK(pictures.front() == "....\n####\n" && pictures.back() == "....\n....\n");
    for (const std::size_t place : {3, 0, 7, 2}) {
        for (session.seek(place); session.advanceSeek();) {
        }
        CHECK_EQUAL(pictures[place], picture());
    }
}

POP_TEST(MapInARun, aReplaySaysWhichOfItsFilesHasChanged) {
    const Quarry quarry;
    const std::string file = quarry.folder.path("run.replay");
    const auto logOf = [](const pop::Options& options) {
        const pop::LogCapture log;
        pop::Session session = Quarry::session(options);
        while (session.tick()) {
        }
        session.finish();
        return log.text();
    };
    logOf({.headless = true, .ticks = 3, .record = file});
    const pop::Options replay{.headless = true, .replay = file};
    CHECK(logOf(replay).find("has changed") == std::string::npos);
    quarry.writeTileSet("yes");
    CHECK_CONTAINS(logOf(replay), "rock.tsx has changed since this replay was recorded.");
    quarry.writeMap("0,0,0,0,0,1,1,1");
    CHECK_FAILS(logOf(replay), "quarry.tmx has changed since this replay was recorded.");
}

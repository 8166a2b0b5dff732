// Typed maps, and what every map does in its game.
#include "tests/levels/maps.h"

using test::MapPlay;

namespace {

const std::string room = "#P  g#\n"
                         "#-./\\#\n"
                         "######\n";

} // namespace

POP_TEST(TypedMap, isCentredAndGivesItsTilesAndMarkers) {
    MapPlay play;
    const pop::TileMap& map = play.typed(room);
    CHECK_EQUAL(6, map.columns());
    CHECK_EQUAL(3, map.rows());
    CHECK_NEAR(cVector(-2.5f, 1), map.centerOf(0, 0));
    CHECK_NEAR(cVector(-1.5f, 1), map.place("P"));
    CHECK_EQUAL('P', map.tileAt({-1.1f, 1.4f}));
    CHECK_EQUAL('-', map.tileAt(map.centerOf(1, 1)));
    CHECK_EQUAL(0, map.tileAt(map.centerOf(2, 1)));
    CHECK_EQUAL(0, map.tileAt({1e30f, NAN}));
    CHECK_EQUAL(3, map.places(".").size());
    CHECK_EQUAL(10, map.places("#").size());
    CHECK(map.places("Pg").empty());
    CHECK_FAILS(map.place("Q"), "has no marker \"Q\"");
    CHECK_EQUAL("#....#\n##.###\n######\n", test::solidsOf(map));
    CHECK(map.isSolidAt(map.centerOf(3, 1) + cVector(0.3f, -0.1f)));
    CHECK(!map.isSolidAt(map.centerOf(3, 1) + cVector(-0.3f, 0.1f)));
    CHECK(map.isSolidAt(map.centerOf(4, 1) + cVector(-0.3f, -0.1f)));
    CHECK(!map.isSolidAt(map.centerOf(4, 1) + cVector(0.3f, 0.1f)));
}

POP_TEST(TypedMap, isTheSameHoweverItWasSaved) {
    std::string utf16 = "\xFF\xFE";
    for (const char letter : room) utf16 += {letter, '\0'};
    for (const std::string& text :
         {std::string("\xEF\xBB\xBF#P  g#\r\n#-./\\#\r\n######\r\n\r\n"),
          std::string("#P  g#\r#-./\\#\r######"),
          std::string("\n#P  g#  \t\n#-./\\# \n######\n \n\x1A"),
          std::string("#P\xC2\xA0 g#\n#\xE2\x80\x93./\\#\n######"), utf16}) {
        MapPlay play;
        const pop::TileMap& map = play.typed(text);
        std::string tiles;
        for (int row = 0; row < map.rows(); ++row, tiles += '\n')
            for (int column = 0; column < map.columns(); ++column)
                tiles +=
                    static_cast<char>(std::max<int>(map.tileAt(map.centerOf(column, row)), '!'));
        CHECK_EQUAL("#P!!g#\n#-!/\\#\n######\n", tiles);
    }
}

POP_TEST(TypedMap, takesRaggedLinesAndAnyCharacterAsOneTile) {
    MapPlay play;
    const pop::TileMap& map = play.typed("é♥#\n\n#");
    CHECK_EQUAL("..#\n...\n#..\n", test::solidsOf(map));
    CHECK_NEAR(map.centerOf(1, 0), map.place("♥"));
}

POP_TEST(TypedMap, aBadOneIsRefusedWithItsNameAndLine) {
    MapPlay play;
    CHECK_FAILS(play.open("a.txt", "###\n#\t#\n"), "a.txt:2: the line has a tab");
    CHECK_FAILS(play.open("b.txt", " \n\n"), "b.txt:1: the map is empty");
    CHECK_FAILS(play.open("c.txt", std::string("#\n#\0#", 5)), "c.txt:2: this is not text");
    CHECK_FAILS(play.open("d.txt", std::string(8193, '#')), "d.txt:1: the map is too large");
    CHECK_FAILS(play.open("e.txt", std::string(8000, '#') + std::string(600, '\n') + "#"),
                "e.txt:525: the map is too large");
    CHECK_FAILS(play.open("f.map", room), "must end in .txt");
    CHECK_FAILS(new pop::TileMap("nowhere.txt", &play.game()), "There is no file \"nowhere.txt\"");
    CHECK_FAILS(new pop::TileMap("a.txt", nullptr), "was given no game");
    play.tick();
    CHECK_EQUAL(1, play.game().pbiota()->GetSize());
}

POP_TEST(TileMap, setsTheBorderAndRefitsTheCrittersThatHadTheOldOne) {
    MapPlay play;
    auto* penned = new cCritter(&play.game());
    penned->setMoveBox(cRealBox(2, 2));
    const pop::TileMap& map = play.typed(std::string(40, '#') + "\n#\n#");
    CHECK(play.game().border() == cRealBox(40, 3));
    CHECK(play.game().pplayer()->moveBox() == cRealBox(40, 3));
    CHECK_EQUAL(cCritter::CLAMP, play.game().pplayer()->wrapflag());
    CHECK_EQUAL(cCritter::CLAMP, play.game().wrapflag());
    CHECK(penned->moveBox() == cRealBox(2, 2));
    play.game().pbiota()->purgeNonPlayerNonWallCritters();
    play.tick(3);
    CHECK_NEAR(cVector(), map.position());
    CHECK_EQUAL(2, play.game().pbiota()->GetSize());
    CHECK_EQUAL("", play.log.text());
}

POP_TEST(TileMap, warnsOnceOfAFileThatIsOpenTwice) {
    MapPlay play;
    delete &play.open("a.txt", room);
    play.open("a.txt", room);
    CHECK_EQUAL("", play.log.text());
    play.open("a.txt", room);
    play.open("a.txt", room);
    CHECK_EQUAL(1, play.log.lines().size());
    CHECK_CONTAINS(play.log.text(), "two maps of");
}

POP_TEST(TileMap, aChangedTileIsSolidHashedSavedAndCloned) {
    MapPlay play;
    pop::TileMap& map = play.typed(room);
    const cVector door = map.centerOf(2, 0);
    const std::uint64_t untouched = play.hash();
    map.setTile(door, '#');
    CHECK(map.isSolidAt(door));
    CHECK(play.hash() != untouched);
    map.setTile(door, '.');
    map.setTile({99, 0}, '#');
    CHECK_EQUAL(untouched, play.hash());
    CHECK_FAILS(map.setTile(door, -1), "not a tile of");

    map.setTile(door, '#');
    const std::unique_ptr<cCritter> twin(map.clone());
    CHECK_EQUAL('#', dynamic_cast<pop::TileMap&>(*twin).tileAt(door));
    const std::uint64_t changed = play.hash();
    play.saveAndLoad();
    CHECK_EQUAL(changed, play.hash());
    CHECK_EQUAL('#', play.map().tileAt(door));
    CHECK_EQUAL("", play.log.text());
}

POP_TEST(TileMap, aSaveOpensWithAWarningAfterItsMapIsEdited) {
    MapPlay play;
    pop::TileMap& map = play.open("a.txt", room);
    map.setTile(map.centerOf(1, 1), 'k');
    map.setTile(map.centerOf(5, 2), 'k');
    play.save(play.folder.path("game.popsave"));
    play.folder.write("a.txt", "###\n###\n");
    play.load(play.folder.path("game.popsave"));
    CHECK_CONTAINS(play.log.text(), "a.txt has changed since this game was saved");
    CHECK_EQUAL("###\n#.#\n", test::solidsOf(play.map()));
}

POP_TEST(TileMap, aLineOfSightIsStoppedOnlyByWhatIsSolid) {
    MapPlay play;
    const pop::TileMap& map = play.typed("a...b\n-.#.-\nc../d");
    CHECK(map.isClearBetween(map.place("a"), map.place("b")));
    CHECK(map.isClearBetween(map.place("a"), map.place("c")));
    CHECK(map.isClearBetween(map.place("a"), map.place("a")));
    CHECK(!map.isClearBetween(map.place("a"), map.place("d")));
    CHECK(!map.isClearBetween(map.place("c"), map.place("d")));
    CHECK(map.isClearBetween(map.place("c"), map.place("/") + cVector(-0.1f, 0.1f)));
}

POP_TEST(TileMap, aBoxLandsOnALedgeAndFallsWhenItIsTakenAway) {
    MapPlay play;
    pop::TileMap& map = play.typed(".P.\n...\n.-.\n...\n###");
    cCritter& player = *play.game().pplayer();
    player.setBox(0.8f, 1);
    player.addForce(new cForceGravity(25, {0, -1}));
    player.moveTo(map.place("P"));
    play.tick(60);
    POP_ASSERT_NEAR(1, player.position().y(), 0.02);
    CHECK(player.pground() == &map);
    map.setTile(map.place("-"), 0);
    play.tick(60);
    POP_ASSERT_NEAR(-1, player.position().y(), 0.02);
}

POP_TEST(ReadAsset, givesPlainTextAndNamesAMissingFile) {
    const test::Scratch folder;
    folder.write("a.txt", "\xEF\xBB\xBFone\r\ntwo\rthré\n");
    CHECK_EQUAL("one\ntwo\nthré\n", pop::readAsset(folder.path("a.txt")));
    CHECK_FAILS(pop::readAsset("nowhere.txt"), "There is no file \"nowhere.txt\"");
}

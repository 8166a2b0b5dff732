#include "framework/assets/internal/assetcache.h"
#include "framework/assets/internal/mediatypes.h"
#include "framework/assets/internal/pictures.h"
#include "framework/base/internal/files.h"
#include "tests/sprites/artfolder.h"

POP_TEST(AssetCache, aGameLooksAtTheDiskOnceAndTheNextGameSeesAChange) {
    const test::ArtFolder art;
    art.write("ship.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    const auto pictureWidth = [] { return pop::picture(-1, "strip.png", false)->width; };
    {
        const pop::Play<pop::EmptyGame> play;
        CHECK(pictureWidth() == 32 && pop::SpriteModel("ship.obj").isLoaded());
        art.stripes("strip.png", {test::red}, 5, 50);
        std::filesystem::remove(art.path("ship.obj"));
        CHECK(pictureWidth() == 32 && pop::SpriteModel("ship.obj").isLoaded());
    }
    const pop::Play<pop::EmptyGame> play;
    const pop::LogCapture log;
    CHECK(pictureWidth() == 5 && !pop::SpriteModel("ship.obj").isLoaded());
    CHECK_CONTAINS(log.text(), "There is no file \"ship.obj\"");
}

POP_TEST(AssetCache, anUnchangedFileIsReadOnceAndADamagedOneOnceInAGame) {
    const test::ArtFolder art;
    art.write("good.txt", "words");
    art.write("empty.txt", "");
    int reads = 0;
    const auto read = [&](const std::string& path) {
        ++reads;
        std::string text = pop::readFile(path, 1);
        if (text.empty()) throw pop::InputError("it is empty");
        return text;
    };
    for (int game = 0; game < 2; ++game) {
        const pop::Play<pop::EmptyGame> play;
        for (int bullet = 0; bullet < 3; ++bullet) {
            CHECK_EQUAL("words", *pop::cachedAsset<std::string>("words", "good.txt", read));
            CHECK_FAILS(pop::cachedAsset<std::string>("words", "empty.txt", read), "it is empty");
        }
    }
    CHECK_EQUAL(3, reads);
}

POP_TEST(AssetCache, anEditIsSeenThoughItLeavesTheSizeAndTheTimeTheSame) {
    const test::ArtFolder art;
    // This time stays recent, however slowly the test runs.
    const auto time = std::filesystem::file_time_type::clock::now() + std::chrono::hours(1);
    for (const std::string words : {"first", "again"}) {
        art.write("note.txt", words);
        std::filesystem::last_write_time(art.path("note.txt"), time);
        const pop::Play<pop::EmptyGame> play;
        CHECK_EQUAL(words, pop::readAsset("note.txt"));
    }
}

POP_TEST(AssetCache, mapsSheetsAndFontsAreMedia) {
    for (const char* name : {"a.PNG", "b.tmx", "c.tsj", "d.json", "e.otf", "f.ogg", "g.glb"})
        CHECK(pop::isMediaFile(name));
    for (const char* name : {"game.cpp", "Makefile", "a.t"}) CHECK(!pop::isMediaFile(name));
}

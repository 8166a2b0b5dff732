// What a game asks to hear, as a test with no sound device sees it.
#include "tests/support/support.h"

#include "framework/core/internal/world.h"
#include "framework/session/session.h"

#include <cmath>

namespace {

/// A game with two pieces of music. Nothing here reads them.
struct Jukebox : test::Scratch {
    Jukebox() {
        for (const char* name : {"calm.ogg", "chase.ogg"}) write(name, "");
        pop::addAssetFolder(path(""));
    }
    const pop::SoundState& sound() { return pop::World::of(play.game()).sound; }

    pop::Play<pop::EmptyGame> play;
    pop::LogCapture log;
};

class cGameFadesOut : public pop::EmptyGame {
    void adjustGameParameters() override {
        playSound("Pop");
        setMusicVolume(0, 1);
    }
};

} // namespace

POP_TEST(Sound, aTestSeesTheVolumePitchAndPanAndTheLouderOfTwoAlike) {
    pop::Play<pop::EmptyGame> play;
    cCritter::playSound("Pop", {.volume = 0.5f, .pitch = 1.25f, .pan = -1});
    cGame::playSound("Pop", {.volume = 0.25f});
    cGame::playSound("Ding");
    const std::vector<pop::Sound> sounds = play.doc().pendingSounds();
    CHECK_EQUAL(2, sounds.size());
    const pop::SoundOptions options = sounds[0].options;
    CHECK(options.volume == 0.5f && options.pitch == 1.25f && options.pan == -1);
    CHECK(play.doc().takeSounds() == (std::vector<std::string>{"Pop", "Ding"}));
    CHECK(play.doc().pendingSounds().empty());
}

POP_TEST(Sound, aSettingOutOfRangeIsLimitedAndAWildOneIsWarnedOf) {
    Jukebox jukebox;
    cGame& game = jukebox.play.game();
    game.setSoundVolume(-0.1f);
    game.setMusicVolume(1.1f);
    CHECK(game.soundVolume() == 0 && game.musicVolume() == 1);
    CHECK_EQUAL("", jukebox.log.text());

    cGame::playSound("Pop", {.volume = 50, .pitch = 0, .pan = std::nanf("")});
    const pop::SoundOptions options = jukebox.play.doc().pendingSounds().at(0).options;
    CHECK(options.volume == 1 && options.pitch == 0.25f && options.pan == 0);
    CHECK_EQUAL(3, jukebox.log.lines().size());
    CHECK_CONTAINS(jukebox.log.text(),
                   "The volume for playSound must be from 0 to 1, but it is 50");
}

POP_TEST(Sound, aFadeOfTheVolumeEndsOnTimeThoughItIsAskedForInEveryTick) {
    pop::Play<pop::EmptyGame> play;
    for (int tick = 1; tick <= 60; ++tick) {
        play.game().setMusicVolume(0.2f, 1);
        play.tick();
        CHECK_NEAR(1 - 0.8 * tick / 60, play.game().musicVolume());
    }
    CHECK_EQUAL(0.2f, play.game().musicVolume());
}

POP_TEST(Sound, oldMusicFadesOutAndThenTheNewFadesIn) {
    Jukebox jukebox;
    const auto checkAfter = [&](int ticks, const std::string& music, Real volume) {
        jukebox.play.tick(ticks);
        CHECK_EQUAL(music, jukebox.sound().audibleMusic());
        CHECK_NEAR(volume, jukebox.sound().audibleMusicVolume());
    };
    cGame::playMusic("calm.ogg", 1);
    checkAfter(15, "calm.ogg", 0.25f);
    checkAfter(45, "calm.ogg", 1);
    cGame::playMusic("chase.ogg", 2);
    CHECK_EQUAL("chase.ogg", jukebox.play.game().musicName().str());
    checkAfter(60, "calm.ogg", 0.5f);
    checkAfter(90, "chase.ogg", 0.25f);
    cGame::stopMusic(1);
    checkAfter(30, "chase.ogg", 0.125f);
    cGame::playMusic("chase.ogg", 1); // a change of mind keeps the music's place
    checkAfter(60, "chase.ogg", 1);
    cGame::stopMusic(1);
    cGame::playMusic("calm.ogg");
    checkAfter(0, "calm.ogg", 1);
    CHECK_EQUAL("", jukebox.log.text());
}

POP_TEST(Sound, volumesAndFadesGoOnFromASave) {
    Jukebox jukebox;
    pop::Play<pop::EmptyGame>& play = jukebox.play;
    const std::uint64_t plainHash = play.hash();
    play.game().setSoundVolume(0.5f);
    CHECK(play.hash() != plainHash);
    cGame::playMusic("calm.ogg");
    cGame::playMusic("chase.ogg", 1);
    play.game().setMusicVolume(0.5f, 2);
    play.tick(30);
    play.save(jukebox.path("s"));
    play.tick(60);
    const std::uint64_t hash = play.hash();

    play.game().setSoundVolume(1);
    play.load(jukebox.path("s"));
    CHECK_EQUAL("calm.ogg", jukebox.sound().audibleMusic());
    play.tick(60);
    CHECK_EQUAL(hash, play.hash());
    CHECK_EQUAL("chase.ogg", jukebox.sound().audibleMusic());
    CHECK_NEAR(0.625 * 0.5, jukebox.sound().audibleMusicVolume());
}

POP_TEST(Sound, aRewindGoesBackIntoAFadeAndPlaysNoOldSound) {
    const test::Scratch scratch;
    scratch.write("keys", "wait 90");
    pop::Session session({.seed = 1, .script = scratch.path("keys")},
                         {{"fades", pop::makeGame<cGameFadesOut>}});
    for (int tick = 0; tick < 90; ++tick) session.tick();
    CHECK_NEAR(0, session.doc().pgame()->musicVolume());
    session.seek(30);
    while (session.advanceSeek()) {
    }
    POP_ASSERT_NEAR(0.5, session.doc().pgame()->musicVolume(), 0.02);
    CHECK(!session.fault() && session.doc().pendingSounds().empty());
}

#include "tests/support/support.h"

#include "framework/graphics/internal/drawlist.h"
#include "games/spacewar/asteroid.h"
#include "games/spacewar/spacewar.h"
#include "games/spacewar/ufo.h"

#include <set>

namespace {

using Spacewar = pop::Play<cGameSpacewar>;

int countOf(Spacewar& play, CRuntimeClass* pclass) {
    return play.game().pbiota()->count(pclass);
}

std::string hudTextOf(Spacewar& play) {
    std::string text;
    for (const pop::HudItem& item : play.view().OnDraw().hud) text += item.text + '|';
    return text;
}

/// One tick of a player who turns toward the nearest asteroid with the keys, and keeps firing.
void playOneTick(Spacewar& play) {
    cCritter* ship = play.game().pplayer();
    cCritter* rock =
        play.game().pbiota()->pickClosestCritter(ship, RUNTIME_CLASS(cCritterAsteroid));
    const cVector bearing =
        rock ? ship->globalToLocalDirection(ship->directionTo(rock)) : cVector();
    bearing.y() > 0.06f ? play.down(VK_LEFT) : play.up(VK_LEFT);
    bearing.y() < -0.06f ? play.down(VK_RIGHT) : play.up(VK_RIGHT);
    play.down(VK_SPACE);
    play.tick();
}

} // namespace

POP_TEST(Spacewar, theTitleShowsTheControlsUntilEnter) {
    Spacewar play(pop::unstarted);
    play.tick(30);
    CHECK_CONTAINS(hudTextOf(play), "Left, Right|turn|");
    play.script("tap Enter");
    CHECK_CONTAINS(hudTextOf(play), "SCORE|0|WAVE|1|");
}

POP_TEST(Spacewar, aWaveStartsClearOfThePlayer) {
    for (std::uint32_t seed = 1; seed <= 30; ++seed) {
        Spacewar play(seed);
        cCritter* ship = play.game().pplayer();
        CHECK(ship->distanceTo(play.game().pbiota()->pickClosestCritter(ship)) > 7);
    }
}

POP_TEST(Spacewar, aShotAsteroidSplitsInTwoAndScores) {
    Spacewar play;
    for (int tick = 0; tick < 600 && play.game().score() == 0; ++tick) playOneTick(play);
    CHECK_EQUAL(10, play.game().score());
    CHECK_EQUAL(4, countOf(play, RUNTIME_CLASS(cCritterAsteroid)));
}

POP_TEST(Spacewar, keysAloneClearWavesMeetUfosAndAtLastLose) {
    const pop::LogCapture log;
    Spacewar play;
    std::set<std::string> sounds;
    int enemyShots = 0;
    for (int tick = 0; tick < 30000 && !play.game().gameover(); ++tick) {
        playOneTick(play);
        enemyShots += countOf(play, RUNTIME_CLASS(cCritterBulletSilver));
        for (const std::string& sound : play.doc().takeSounds()) sounds.insert(sound);
    }
    CHECK(play.game().phase() == pop::Phase::over && play.game().health() == 0);
    CHECK(play.game().wave() >= 2 && enemyShots > 0);
    for (const char* sound : {"Laser", "Explosion", "Crunch", "BONK", "Whoop", "Tada"})
        CHECK(sounds.contains(sound));
    const std::string best = "Best|" + std::to_string(play.game().score());
    CHECK_CONTAINS(hudTextOf(play), best);
    CHECK_EQUAL("", log.text());

    play.script("up Space\ntap Enter");
    CHECK(play.game().health() == 10 && play.game().score() == 0 && play.game().wave() == 1);
    CHECK_EQUAL(4, play.game().pbiota()->GetSize());
}

POP_TEST(Spacewar, aUfoHuntsAShipThatSitsStill) {
    for (const BOOL firesMissiles : {FALSE, TRUE}) {
        Spacewar play;
        play.game().pbiota()->purgeNonPlayerCritters();
        (new cCritterAsteroid(&play.game(), cCritterAsteroid::SMALL, {13, 9}))->setFixedflag(TRUE);
        new cCritterUFO(&play.game(), {8, 0}, firesMissiles);
        play.tick(600);
        CHECK(play.game().health() < 9);
    }
}

POP_TEST(Spacewar, theShipIsInSightInEveryView) {
    for (const pop::ViewMode mode :
         {pop::ViewMode::flat, pop::ViewMode::fly, pop::ViewMode::ride}) {
        Spacewar play(pop::Launch{.view = mode});
        play.script("hold Up+Left 50");
        CHECK(play.view().pviewpointcritter()->isVisible(play.game().pplayer()->position()));
    }
}

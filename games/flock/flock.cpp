#include "games/flock/flock.h"

#include "games/common/scoreboard.h"

using namespace pop::palette;

cGameFlock::cGameFlock() {
    setBorder(96, 72);
    _border.pcolorstyle()->setFilled(FALSE);
    _border.pcolorstyle()->setAlpha(1);
    _sky = {RGB(10, 8, 30), RGB(90, 60, 170), RGB(220, 90, 90)};
    _wrapflag = cCritter::BOUNCE;
    _seedcount = COUNTLARGE;
    _menuflags &= ~(MENU_SHAPE | MENU_BOUNCEWRAP | MENU_CHANGELISTENER | MENU_SHIELD);
    setPlayer(new cCritterHawk(this));
}

void cGameFlock::seedCritters() {
    _pbiota->purgeNonPlayerCritters();
    for (int index = 0; index < birdCount(); ++index) {
        auto* pbird = new cCritterBoid(this);
        pbird->randomizePosition();
        pbird->randomizeVelocity(cCritterBoid::CRUISESPEED);
    }
}

// Newcomers fly in from the edges, and the newest are the first to leave.
void cGameFlock::fitFlock() {
    const int missing = birdCount() - _pbiota->count(RUNTIME_CLASS(cCritterBoid));
    for (int index = 0; index < missing; ++index)
        (new cCritterBoid(this))->moveToMoveboxEdge(0.02f);
    for (int index = 1; index <= -missing; ++index)
        _pbiota->GetAt(_pbiota->GetSize() - index)->delete_me();
}

void cGameFlock::adjustGameParameters() {
    fitFlock();
    if (_gameover || !_round.tick()) return;
    _gameover = TRUE;
    setStored("best", std::max(score(), stored("best")));
    playSound("Tada");
}

void cGameFlock::reset() {
    cGame::reset();
    _round.start(ROUNDSECONDS);
}

void cGameFlock::onKeyDown(CPopView* /*pview*/, UINT nChar, UINT /*nFlags*/) {
    constexpr int step = 5;
    const int seeds = birdCount() / BIRDSPERSEED;
    if (nChar == 'M') _seedcount = std::min(seeds + step, MOSTSEEDS);
    if (nChar == 'L') _seedcount = std::max(seeds - step, step);
}

pop::KeyHints cGameFlock::keyHints() {
    return {{{'M', 'L'}, "more birds, and fewer"}};
}

void cGameFlock::drawHud(pop::Hud& hud) {
    drawBand(hud);
    drawFigure(hud, pop::Align::left, "CAUGHT", score());
    drawFigure(hud, pop::Align::center, "BIRDS", birdCount());
    drawFigure(hud, pop::Align::right, "SECONDS", pop::truncated(std::ceil(_round.secondsLeft())));
    const auto* phawk = dynamic_cast<cCritterHawk*>(pplayer());
    if (phawk && phase() == pop::Phase::playing)
        hud.bar({hud.width() / 2 - 80, hud.height() - 30, 160, 10}, phawk->strength(),
                phawk->strength() < 1 ? slate : amber);

    if (phase() == pop::Phase::title)
        pop::drawCard(hud, {.heading = "FLOCK",
                            .subheading = "You are the hawk, and you have a minute.\n"
                                          "Only a dive is fast enough to catch a bird.",
                            .rows = {{"Left, Right", "turn"},
                                     {"Space", "dive"},
                                     {"M, L", "more birds, and fewer"}},
                            .prompt = "Press Enter to start",
                            .accent = amber});
    if (phase() == pop::Phase::over)
        pop::drawCard(hud, {.heading = "NIGHTFALL",
                            .rows = {{"Caught", std::to_string(score())},
                                     {"Best", std::to_string(stored("best"))}},
                            .prompt = "Press Enter to play again",
                            .accent = amber});
}

// What Spacewar writes over its picture.
#include "games/spacewar/ship.h"
#include "games/spacewar/spacewar.h"

using namespace pop::palette;
using pop::Align;

void cGameSpacewar::drawHud(pop::Hud& hud) {
    if (phase() == pop::Phase::title) {
        pop::drawCard(hud, {.heading = "SPACEWAR",
                            .subheading = "Break up the asteroids. Watch for UFOs.",
                            .rows = {{"Left, Right", "turn"},
                                     {"Up, Down", "thrust and reverse"},
                                     {"Space or click", "fire"},
                                     {"F2, F3, F4", "see it flat, fly, or ride"},
                                     {"Ctrl+Arrows", "move the view"}},
                            .prompt = "Press Enter to start"});
        return;
    }

    drawScoreboard(hud);
    if (phase() == pop::Phase::over) {
        pop::drawCard(hud, {.heading = "GAME OVER",
                            .rows = {{"Score", std::to_string(score())},
                                     {"Wave", std::to_string(wave())},
                                     {"Best", std::to_string(_bestscore)}},
                            .prompt = "Press Enter to play again",
                            .accent = pink});
    } else if (_breather.running()) {
        const Real alpha = 2 * _breather.secondsLeft(); // it fades in the last half second
        hud.text("WAVE " + std::to_string(wave()), hud.width() / 2, hud.height() / 4,
                 {.size = 56, .color = mint, .align = Align::center, .alpha = alpha});
    }
}

void cGameSpacewar::drawScoreboard(pop::Hud& hud) {
    constexpr Real margin = 26;
    const Real middle = hud.width() / 2;
    const Real right = hud.width() - margin;

    hud.text("SCORE", margin, 20, {.size = 15, .color = slate});
    hud.text(std::to_string(score()), margin, 33, {.size = 34});
    hud.text("WAVE", middle, 20, {.size = 15, .color = slate, .align = Align::center});
    hud.text(std::to_string(wave()), middle, 33, {.size = 34, .align = Align::center});
    hud.text("HEALTH", right, 20, {.size = 15, .color = slate, .align = Align::right});

    constexpr int pips = cCritterArmedPlayerSpacewar::FULLHEALTH;
    const COLORREF color = health() > 3 ? mint : coral;
    for (int pip = 0; pip < pips; ++pip)
        hud.bar({right - 15.0f * (pips - pip) + 4, 42, 11, 18}, pip < health() ? 1 : 0, color);
}

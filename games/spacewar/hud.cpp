// What Spacewar writes over its picture.
#include "games/common/scoreboard.h"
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
                                     {"View menu", "see it flat, fly, or ride"},
                                     {"Ctrl+Arrows", "move the view"}},
                            .prompt = "Press Enter to start"});
        return;
    }

    drawFigure(hud, Align::left, "SCORE", score());
    drawFigure(hud, Align::center, "WAVE", wave());
    drawHealth(hud, health(), cCritterArmedPlayerSpacewar::FULLHEALTH);
    if (phase() == pop::Phase::over) {
        drawEnding(hud, false,
                   {{"Score", std::to_string(score())},
                    {"Wave", std::to_string(wave())},
                    {"Best", std::to_string(stored("best"))}});
    } else if (_breather.running()) {
        const Real alpha = 2 * _breather.secondsLeft(); // it fades in the last half second
        hud.text("WAVE " + std::to_string(wave()), hud.width() / 2, hud.height() / 4,
                 {.size = 56, .color = mint, .align = Align::center, .alpha = alpha});
    }
}

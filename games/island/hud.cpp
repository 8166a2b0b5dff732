// What Island writes over the view.
#include "games/common/scoreboard.h"
#include "games/island/island.h"
#include "games/island/things.h"

namespace {

std::string minutesAndSeconds(int seconds) {
    return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
           std::to_string(seconds % 60);
}

} // namespace

// A compass along the top of the view has a dot in the direction of each star that is left.
void cGameIsland::drawPointer(pop::Hud& hud) const {
    constexpr Real halfWidth = 130;
    const Real middle = hud.width() / 2;
    hud.panel({middle - halfWidth - 14, 14, 2 * halfWidth + 28, 28}, pop::palette::night, 0.55f,
              14);
    hud.panel({middle - 1, 18, 2, 20}, pop::palette::paper, 0.6f, 1);
    const cVector ahead = _pcamera->upFrame().level(_pcamera->forward()).direction();
    for (const cCritterSunStar* pstar : _pbiota->all<cCritterSunStar>()) {
        const cVector way = pstar->position() - pplayer()->position();
        const Real x =
            middle + halfWidth / pop::pi * std::atan2(way % _pcamera->right(), way % ahead);
        const Real size = std::clamp(20 - way.magnitude() / 3, 8.0f, 18.0f); // nearer is bigger
        hud.panel({x - size / 2, 28 - size / 2, size, size}, pop::palette::amber, 1, size / 2);
    }
}

void cGameIsland::drawHud(pop::Hud& hud) {
    if (phase() == pop::Phase::title) {
        pop::drawCard(hud, {.heading = "ISLAND",
                            .subheading = "Find the five stars",
                            .rows = {{"W A S D", "run"},
                                     {"Space", "jump"},
                                     {"Arrows, or the mouse", "turn the camera"}},
                            .prompt = "Press Enter to start",
                            .accent = pop::palette::amber});
        return;
    }
    const std::string time = minutesAndSeconds(pop::truncated(age() - _starttime));
    if (phase() == pop::Phase::over) {
        drawEnding(hud, true,
                   {{"Score", std::to_string(score())},
                    {"Time", time},
                    {"Best time", minutesAndSeconds(stored("best time"))}});
        return;
    }
    const std::string stars = std::to_string(_starsfound) + " of " + std::to_string(_stars);
    hud.panel({10, 10, 170, 40}, pop::palette::night, 0.55f, 12);
    hud.text("Stars " + stars, 24, 16, {.size = 28, .color = pop::palette::amber});
    hud.panel({hud.width() - 180, 10, 170, 40}, pop::palette::night, 0.55f, 12);
    hud.text(time, hud.width() - 166, 16, {.size = 28});
    hud.text(std::to_string(score()), hud.width() - 24, 16,
             {.size = 28, .color = pop::palette::amber, .align = pop::Align::right});
    drawPointer(hud);
    if (!_celebration.running()) return;
    hud.panel({hud.width() / 2 - 170, 90, 340, 64}, pop::palette::night, 0.55f, 20);
    hud.text(_starsfound == _stars ? "That is all of them!" : "Star " + stars + "!",
             hud.width() / 2, 102,
             {.size = 40, .color = pop::palette::amber, .align = pop::Align::center});
}

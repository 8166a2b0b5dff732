#include "games/common/scoreboard.h"

using namespace pop::palette;

namespace {

constexpr Real margin = 26;

Real xOf(const pop::Hud& hud, pop::Align place) {
    if (place == pop::Align::center) return hud.width() / 2;
    return place == pop::Align::left ? margin : hud.width() - margin;
}

void drawLabel(pop::Hud& hud, pop::Align place, const CString& label) {
    hud.text(label, xOf(hud, place), 20, {.size = 15, .color = slate, .align = place});
}

} // namespace

void drawFigure(pop::Hud& hud, pop::Align place, const CString& label, int value) {
    drawLabel(hud, place, label);
    hud.text(std::to_string(value), xOf(hud, place), 33, {.size = 34, .align = place});
}

void drawHealth(pop::Hud& hud, int health, int fullHealth) {
    drawLabel(hud, pop::Align::right, "HEALTH");
    constexpr int mostPips = 20; // any more would cover the figure in the middle
    health = std::clamp(health, 0, mostPips);
    fullHealth = std::clamp(fullHealth, 0, mostPips);
    const int pips = std::max(health, fullHealth);
    const COLORREF color = 3 * health > fullHealth ? mint : coral;
    for (int pip = 0; pip < pips; ++pip)
        hud.bar({xOf(hud, pop::Align::right) - 15.0f * (pips - pip) + 4, 42, 11, 18},
                pip < health ? 1 : 0, color);
}

void drawBand(pop::Hud& hud) {
    hud.panel({10, 10, hud.width() - 20, 62}, night, 0.88f, 12);
}

void drawEnding(pop::Hud& hud, bool won, const std::vector<pop::Card::Row>& results) {
    pop::drawCard(hud, {.heading = won ? "YOU WIN" : "GAME OVER",
                        .rows = results,
                        .prompt = "Press Enter to play again",
                        .accent = won ? mint : pink});
}

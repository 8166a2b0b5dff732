// All that is drawn over the cave.
#include "games/caverns/caverns.h"

namespace {

constexpr COLORREF caveDark = RGB(18, 14, 28);

void darken(pop::Hud& hud, Real alpha) {
    if (alpha > 0) hud.panel({0, 0, hud.width(), hud.height()}, caveDark, std::min(alpha, 1.0f), 0);
}

/// Centred words on a dark strip that fits them.
void drawCaption(pop::Hud& hud, const std::string& words, Real y, pop::TextStyle style) {
    style.align = pop::Align::center;
    style.alpha = std::min(style.alpha, 1.0f);
    if (style.alpha <= 0) return;
    const Real width = hud.textWidth(words, style) + 40;
    hud.panel({(hud.width() - width) / 2, y - 9, width, style.size + 18}, caveDark,
              0.85f * style.alpha, 10);
    hud.text(words, hud.width() / 2, y, style);
}

} // namespace

void cGameCaverns::drawHud(pop::Hud& hud) {
    if (phase() == pop::Phase::title) return drawTitle(hud);
    if (phase() == pop::Phase::over) {
        darken(hud, 0.5f);
        hud.picture("logo.png", {hud.width() / 2 - 156, 70, 312, 0}, {.pixelated = true});
        _scores.draw(hud);
        if (!_scores.isAskingName())
            drawCaption(hud, "Escape goes back to the title", hud.height() - 42, {.size = 18});
        return;
    }
    drawStatus(hud);
    if (!gamepaused()) return drawMessages(hud);
    darken(hud, 0.5f);
    _pausemenu.draw(hud);
}

void cGameCaverns::drawTitle(pop::Hud& hud) const {
    hud.picture("logo.png", {hud.width() / 2 - 234, 60, 468, 0}, {.pixelated = true});
    if (_showingscores)
        _scores.draw(hud);
    else
        _titlemenu.draw(hud);
    if (_titlemenu.items()[_titlemenu.selected()] == "Two players")
        drawCaption(hud, "One has the arrow keys, and the other has W, A, S and D.",
                    hud.height() - 98, {.size = 22, .color = pop::palette::amber});
    drawCaption(hud, _showingscores ? "Press Enter to go back" : "Press Enter to start",
                hud.height() - 52, {.size = 22});
}

void cGameCaverns::drawStatus(pop::Hud& hud) const {
    hud.panel({12, 12, 31.0f * HEARTS + 20, 42}, caveDark, 0.7f, 10);
    for (int heart = 0; heart < HEARTS; ++heart)
        hud.picture(heart < _hearts ? "heart.png" : "heart-lost.png",
                    {24 + 31.0f * heart, 21, 27, 0}, {.pixelated = true});

    hud.panel({hud.width() - 142, 12, 130, 42}, caveDark, 0.7f, 10);
    hud.picture("coin.json", {hud.width() - 140, 13, 40, 0}, {.pixelated = true});
    hud.text(std::to_string(_points), hud.width() - 24, 18,
             {.size = 30, .color = pop::palette::amber, .align = pop::Align::right});
}

void cGameCaverns::drawMessages(pop::Hud& hud) const {
    // The view fades out at the end of a cave, and in at the start of the next.
    const Real seconds = static_cast<Real>(_ticksincave) / pop::ticksPerSecond;
    darken(hud, isLeavingCave() ? 1 - 2 * _leaving.secondsLeft() : 1 - 3 * seconds);
    // An alpha over 1 counts as 1, so each caption stays solid until it is about to go.
    drawCaption(hud, caveName(), 96,
                {.size = 40, .color = pop::palette::amber, .alpha = 2 * (2.5f - seconds)});
    drawCaption(hud, _message, hud.height() - 56,
                {.size = 23, .alpha = 3 * _messagetime.secondsLeft()});
}

// What Dungeon writes over the view.
#include "games/dungeon/dungeon.h"

#include "games/dungeon/loot.h"

using namespace pop::palette;

namespace {

constexpr COLORREF gloom = RGB(12, 9, 22);

/// The first frame of a sheet, at the size that it has in the dungeon.
void drawIcon(pop::Hud& hud, const std::string& picture, Real x, COLORREF tint = CN_WHITE) {
    hud.picture(picture, {x, 10, 48, 48},
                {.frameWidth = 16, .frameHeight = 16, .pixelated = true, .tint = tint});
}

} // namespace

void cGameDungeon::drawTitle(pop::Hud& hud) const {
    const Real middle = hud.width() / 2;
    const Real top = hud.height() / 2 - 300;
    const auto line = [&](const CString& words, Real y, Real size, COLORREF color) {
        hud.text(words, middle, top + y,
                 {.size = size, .color = color, .align = pop::Align::center});
    };
    hud.glow({middle - 250, top + 60, 500, 140}, gloom, 0.85f, 90);
    hud.picture("title.png", {middle - 306, top + 40, 612, 0}, {.pixelated = true});
    line("Find the keys, and take the crown.", 176, 26, paper);
    hud.panel({middle - 260, top + 496, 520, 92}, gloom, 0.9f, 12);
    line("Arrows walk      Space swings the sword      Esc pauses", 553, 20, paper);
    line("Press Enter to start", 508, 32, amber);
}

void cGameDungeon::drawStatus(pop::Hud& hud) {
    hud.panel({10, 10, 230, 48}, gloom, 0.7f, 10);
    for (int heart = 0; heart < cCritterKnight::HEARTS; ++heart)
        drawIcon(hud, heart < health() ? "heart.png" : "noheart.png", 18 + 42 * Real(heart));

    Real x = 252;
    for (const DungeonLock& lock : DUNGEON_LOCKS) {
        if (!knight().hasKey(lock.key)) continue;
        hud.panel({x - 4, 10, 58, 48}, gloom, 0.7f, 10);
        drawIcon(hud, "key.png", x + 2, lock.color);
        x += 66;
    }

    const std::string gold = std::to_string(score());
    const Real left = hud.width() - 76 - hud.textWidth(gold, {.size = 32});
    hud.panel({left, 10, hud.width() - 10 - left, 48}, gloom, 0.7f, 10);
    drawIcon(hud, "gold.png", left);
    hud.text(gold, left + 48, 18, {.size = 32, .color = amber});
}

void cGameDungeon::drawHud(pop::Hud& hud) {
    if (phase() == pop::Phase::title) {
        drawTitle(hud);
        return;
    }
    drawStatus(hud);
    if (gamepaused() || gameover()) hud.panel({0, 0, hud.width(), hud.height()}, gloom, 0.45f, 0);
    if (gamepaused()) {
        _pause.draw(hud);
    } else if (phase() == pop::Phase::over) {
        _scores.draw(hud);
    } else if (!_message.empty()) {
        const Real alpha = std::min(4 * _messagetime.secondsLeft(), 1.0f);
        const pop::TextStyle style{.size = 26, .align = pop::Align::center, .alpha = alpha};
        const Real width = hud.textWidth(_message, style) + 40;
        hud.panel({(hud.width() - width) / 2, hud.height() - 70, width, 46}, gloom, 0.8f * alpha,
                  10);
        hud.text(_message, hud.width() / 2, hud.height() - 60, style);
    }
}

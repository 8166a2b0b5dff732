// The title, the pause menu and the high scores. They are updated in the tick, so they replay too.
#include "games/caverns/caverns.h"

namespace {

/// A volume is kept from one run to the next, as a number from 0 to 10.
struct VolumeItem {
    int index;        ///< in the pause menu
    const char* name; ///< in the menu, and of the stored value
    int defaultLevel;

    int levelIn(const cGame& game) const {
        return std::clamp(game.stored(name, defaultLevel), 0, 10);
    }
};

constexpr VolumeItem musicItem{1, "Music", 7};
constexpr VolumeItem soundsItem{2, "Sounds", 10};

constexpr int highScoresIndex = 2; ///< in the title's menu

} // namespace

void cGameCaverns::adjustMenus() {
    const bool escape = pcontroller()->keyonsingle(VK_ESCAPE);
    // Enter, which is also a pad's Start button, pauses too, unless it has just begun the game.
    const bool enter = pcontroller()->keyonsingle(VK_RETURN) && _ticksincave > 1;
    if (phase() == pop::Phase::title) return updateTitle();
    if (phase() == pop::Phase::over) {
        _scores.update(score());
        if (escape && !_scores.isAskingName()) showTitle();
    } else if (gamepaused()) {
        updatePause();
        if (escape) setPaused(FALSE);
    } else if (escape || enter) {
        setPaused(TRUE);
    }
}

void cGameCaverns::updateTitle() {
    const std::string choice = _titlemenu.update();
    if (_showingscores) {
        // The menu stays open behind the table, so that Enter comes back to it and starts no game.
        _titlemenu.select(highScoresIndex);
        _showingscores = choice.empty() && !pcontroller()->keyonsingle(VK_ESCAPE);
        return;
    }
    if (choice == "One player") startWith(1);
    if (choice == "Two players") startWith(2);
    if (choice == "High scores") _showingscores = true;
    if (choice == "Quit") quit();
}

void cGameCaverns::updatePause() {
    const std::string choice = _pausemenu.update();
    if (choice == "Resume") setPaused(FALSE);
    if (choice == "Back to the title") showTitle();
    if (choice == "Restart this cave") {
        setPaused(FALSE);
        _points = _pointsatentry;
        enterCave(cave());
    }
    adjustVolumes(!choice.empty());
}

// Left and Right change the selected volume. A click or Enter raises it, and wraps from 10 to 0.
void cGameCaverns::adjustVolumes(bool isChosen) {
    const int step = pcontroller()->keyonsingle(VK_RIGHT) - pcontroller()->keyonsingle(VK_LEFT);
    for (const VolumeItem& item : {musicItem, soundsItem}) {
        if (_pausemenu.selected() != item.index || (step == 0 && !isChosen)) continue;
        const int level = item.levelIn(*this);
        setStored(item.name, step == 0 ? (level + 1) % 11 : std::clamp(level + step, 0, 10));
        applyVolumes();
        if (item.index == soundsItem.index) playSound("coin.ogg");
    }
}

void cGameCaverns::applyVolumes() {
    setMusicVolume(musicItem.levelIn(*this) / 10.0f);
    setSoundVolume(soundsItem.levelIn(*this) / 10.0f);
    for (const VolumeItem& item : {musicItem, soundsItem})
        _pausemenu.setItem(item.index, std::string(item.name) + "  < " +
                                           std::to_string(10 * item.levelIn(*this)) + "% >");
}

void cGameCaverns::showTitle() {
    setPaused(FALSE);
    reset();
    _newgame = TRUE; // With both of these set, phase() is the title.
    _gameover = TRUE;
    _scores.setHeading("");
}

// The rules: going from cave to cave, hearts, and the end of the game.
#include "games/caverns/caverns.h"

namespace {

struct Cave {
    const char* name;
    const char* map;
    const char* music;
    COLORREF motes; ///< the colour of the specks that float in its air
    Real moteSpeed; ///< how fast they rise, in units/s
};

constexpr std::array<Cave, cGameCaverns::CAVES> caves = {{
    {"Mossy Hollow", "moss.tmx", "moss.ogg", RGB(220, 255, 150), 0.4f},
    {"The Crystal Mine", "crystal.tmx", "crystal.ogg", RGB(170, 235, 255), -0.7f},
    {"Ember Deep", "ember.tmx", "ember.ogg", RGB(255, 190, 80), 2},
}};

void emitMotes(const Cave& cave, const cVector& middle) {
    const pop::Emitter motes{.rate = 30,
                             .life = 3.5f,
                             .speed = std::abs(cave.moteSpeed),
                             .direction = cVector(0, cave.moteSpeed),
                             .spread = 0.8f,
                             .area = cVector(48, 20),
                             .size = 0.04f,
                             .growth = 4,
                             .colors = {cave.motes},
                             .alpha = 0.8f,
                             .glowing = true,
                             .pixelated = true};
    motes.emit(middle);
}

} // namespace

cGameCaverns::cGameCaverns() {
    _menuflags = MENU_2D;
    keepKey(VK_ESCAPE);
    setPlayer(new cCritterMiner(this));
}

std::string cGameCaverns::caveName() const {
    return caves[cave() - 1].name;
}

void cGameCaverns::initializeViewpoint(cCritterViewer* pviewer) {
    pviewer->setListener(new pop::ListenerViewerFollow({.height = 15}));
}

void cGameCaverns::startWith(int players) {
    delete _psecond.get();
    pplayer()->setControls(players == 2 ? pop::Controls::arrows() : pop::Controls());
    if (players == 2) {
        _psecond = new cCritterMiner(this, "miner2");
        _psecond->setControls(pop::Controls::wasd());
    }
    restart();
    if (_psecond) say("The second miner runs with A and D, and jumps with W.");
}

void cGameCaverns::seedCritters() {
    _hearts = HEARTS;
    _points = 0;
    applyVolumes();
    enterCave(1);
}

void cGameCaverns::enterCave(int number) {
    _level = number;
    _pointsatentry = _points;
    _ticksincave = 0;
    _leaving.stop();
    _messagetime.stop();

    // A map makes the critters that are drawn on it, and moves the player to its place.
    delete _pmap.get();
    _pmap = new pop::TileMap(caves[cave() - 1].map, this);
    _checkpoint = pplayer()->position();
    pplayer()->setVelocity({});
    if (_psecond) _psecond->appearAt(_checkpoint - cVector(1, 0));
    playMusic(caves[cave() - 1].music, 0.5f);
}

void cGameCaverns::leaveCave() {
    if (isLeavingCave() || _gameover) return;
    constexpr int parSeconds = 60;
    const int bonus = 10 * std::max(parSeconds - _ticksincave / pop::ticksPerSecond, 0);
    addPoints(bonus);
    say("Cave cleared! Your bonus for speed is " + std::to_string(bonus) + ".");
    playSound("door.ogg");
    _leaving.start(1.8f);
}

void cGameCaverns::adjustGameParameters() {
    emitMotes(caves[cave() - 1], {pplayer()->position().x(), 0});
    if (_gameover) return;
    ++_ticksincave;
    _messagetime.tick();
    if (_psecond) keepTogether();
    if (_hearts <= 0) return finish(false);
    if (!_leaving.tick()) return;
    if (cave() < CAVES)
        enterCave(cave() + 1);
    else
        finish(true);
}

// The two share one view, so a miner who is left far behind is brought along.
void cGameCaverns::keepTogether() {
    constexpr Real farthest = 18; // in units
    const auto miners = _pbiota->all<cCritterMiner>();
    for (const cCritterMiner* pleader : miners)
        for (cCritterMiner* pfollower : miners)
            if (pleader->position().x() - pfollower->position().x() > farthest &&
                pleader->pground() == _pmap) {
                pfollower->appearAt(pleader->position());
                caverns::puff(pleader->position(), pop::palette::paper, 16, 4);
            }
}

void cGameCaverns::loseHeart() {
    _hearts = std::max(_hearts - 1, 0);
    playSound("hurt.ogg");
}

void cGameCaverns::finish(bool won) {
    if (won) addPoints(100 * _hearts);
    _gameover = TRUE;
    _scores.setHeading(won ? "Daylight at last!" : "Lost in the dark");
    stopMusic(0.3f);
    playSound(won ? "win.ogg" : "lose.ogg");
}

void cGameCaverns::say(const std::string& words) {
    _message = words;
    _messagetime.start(3);
}

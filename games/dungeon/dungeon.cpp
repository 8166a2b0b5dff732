#include "games/dungeon/dungeon.h"

#include "games/dungeon/fixtures.h"
#include "games/dungeon/loot.h"
#include "games/dungeon/masonry.h"
#include "games/dungeon/monsters.h"
#include "games/dungeon/torchlight.h"

cGameDungeon::cGameDungeon() {
    _menuflags = MENU_2D;
    _sky = {RGB(12, 9, 22), CN_BLACK, CN_BLACK, false};
    keepKey(VK_ESCAPE);
    setMusicVolume(0.6f);
    setPlayer(new cCritterKnight(this));
}

pop::TileMap& cGameDungeon::map() const {
    if (!_pmap) pop::fail("cGameDungeon has lost its map. Do not delete the pop::TileMap.");
    return *_pmap;
}

// For a new kind of critter, give it a letter here. Walls and floors give null.
cCritter* cGameDungeon::make(int marker) {
    for (const DungeonLock& lock : DUNGEON_LOCKS) {
        if (marker == lock.key) return new cCritterKey(this, lock.key);
        if (marker == lock.door) return new cCritterDoor(this, lock.key);
    }
    switch (marker) {
    case '@': return pplayer();
    case 's': return new cCritterSkeleton(this);
    case 'v': return new cCritterDungeonBat(this);
    case 'w': return new cCritterWarlock(this);
    case '$': return new cCritterGold(this);
    case 'h': return new cCritterDungeonHeart(this);
    case '*': return new cCritterCrown(this);
    case 'C': return new cCritterChest(this);
    case 'o': return new cCritterPot(this);
    case '^': return new cCritterTrap(this);
    case 'T': return new cCritterTorch(this, true);
    case 'f': return new cCritterTorch(this, false);
    default: return nullptr;
    }
}

void cGameDungeon::seedCritters() {
    _pbiota->purgeNonPlayerCritters();
    _pmap = new pop::TileMap(_mapname, this);
    dungeon::layStones(map());
    pplayer()->moveTo(map().place("@"));
    placeCritters();
    _won = false;
    _ending.stop();
    say("Find the crown.");
    playMusic("crypt.ogg", 1);
}

void cGameDungeon::placeCritters() {
    for (int row = 0; row < map().rows(); ++row) {
        for (int column = 0; column < map().columns(); ++column) {
            const cVector place = map().centerOf(column, row);
            const int marker = map().tileAt(place);
            if (cCritter* pcritter = make(marker)) {
                pcritter->moveTo(place);
                pcritter->onPlaced();
            } else if (marker != 0 && marker != '=' && !map().isSolidAt(place)) {
                pop::warn(_mapname + ", line " + std::to_string(row + 1) + ", column " +
                          std::to_string(column + 1) +
                          ": that character means nothing here. dungeon.h lists those that do.");
            }
        }
    }
}

void cGameDungeon::onFile(const std::string& path) {
    if (pop::readAsset(path).find('@') == std::string::npos)
        throw pop::InputError(path + " has no @, which marks where the knight starts.");
    _mapname = path;
    reset();
}

bool cGameDungeon::say(const std::string& message) {
    const bool isNew = message != _message;
    _message = message;
    _messagetime.start(2.5f);
    return isNew;
}

void cGameDungeon::win() {
    _won = true;
    pplayer()->addScore(500 + 100 * std::min(health(), cCritterKnight::HEARTS));
}

void cGameDungeon::adjustGameParameters() {
    if (_gameover) return;
    if (_messagetime.tick()) _message.clear();
    if (_ending.tick()) {
        _gameover = TRUE;
        _scores.setHeading(_won ? "The crown is yours!" : "You have fallen");
    } else if (isEnding() && !_ending.running()) {
        _ending.start(2);
        stopMusic(0.3f);
        playSound(_won ? "won.ogg" : "lost.ogg");
    }
}

void cGameDungeon::adjustMenus() {
    if (phase() == pop::Phase::over) _scores.update(score());
    if (_pcontroller->keyonsingle(VK_ESCAPE)) setPaused(!gamepaused());
    if (!gamepaused()) return;
    const std::string choice = _pause.update();
    if (choice == "Resume") setPaused(FALSE);
    if (choice == "Restart") restart();
    if (choice == "Quit") quit();
}

void cGameDungeon::initializeView(CPopView* pview) {
    pview->pviewpointcritter()->setListener(new pop::ListenerViewerFollow({.height = VIEWHEIGHT}));
}

void cGameDungeon::drawForeground(cGraphics* pgraphics, int /*drawflags*/) {
    dungeon::drawTorchlight(pgraphics, *this);
}

// Lesson 13. A critter that is a box can stand, run and jump on a tile map. The map is typed as
// text, in assets/cave1.txt. Left and Right run, Space jumps, and Down drops through a thin ledge.
#include <popkit.h>

class cCritterCaver : public cCritter {
public:
    explicit cCritterCaver(cGame* pownergame = nullptr) : cCritter(pownergame) {
        setSprite(new cSpriteIcon(IDB_FACE));
        setRadius(0.45f);
        // A critter collides as a ball, unless it is given a box. This is its width and height.
        setBox(0.8f, 0.9f);
        // This listener also adds gravity. The speed is in units/s, and the height is in units.
        setListener(new pop::ListenerPlatformer({.speed = 7, .jumpHeight = 3.3f}));
    }
    POP_FIELDS(cCritterCaver, cCritter)
};

class cGameCave : public cGame {
public:
    cGameCave() { setPlayer(new cCritterCaver(this)); }

    void seedCritters() override {
        _pbiota->purgeNonPlayerCritters();
        // The whole map is one critter. Each character in its file is a tile, one unit wide.
        _pmap = new pop::TileMap("cave1.txt", this);
        pplayer()->moveTo(_pmap->place("P"));
    }

    // The view shows 12 units from bottom to top, and scrolls to follow the player.
    void initializeView(CPopView* pview) override {
        pview->pviewpointcritter()->setListener(new pop::ListenerViewerFollow({.height = 12}));
    }

private:
    pop::Ref<pop::TileMap> _pmap;
    POP_FIELDS(cGameCave, cGame, _pmap)
};

int main(int argc, char** argv) {
    return pop::run<cGameCave>(argc, argv);
}

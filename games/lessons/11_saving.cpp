// Lesson 11. Ctrl+S saves the game, and Ctrl+O opens a save. For that, each class needs POP_FIELDS,
// and a constructor that can be called with no arguments. The arrows walk, and Space plants a seed.
#include <popkit.h>

class cCritterPlant : public cCritter {
public:
    // Opening a save makes each plant with no game, and then fills in its saved fields.
    explicit cCritterPlant(cGame* pownergame = nullptr) : cCritter(pownergame) {
        setSprite(new cSpriteIcon(IDB_SPRING));
        setFixedflag(TRUE);
        setSolid(FALSE);
        _fullsize = cRandomizer::pinstance()->randomReal(0.5f, 1);
    }

    void update(CPopView* pactiveview, Real dt) override {
        cCritter::update(pactiveview, dt);
        setRadius(std::min(0.1f + 0.3f * age(), _fullsize));
    }

private:
    Real _fullsize; ///< The radius that it grows to, in units.
    // List the class, its base, and then each field that must be saved. F12 shows them too.
    POP_FIELDS(cCritterPlant, cCritter, _fullsize)
};

class cGameGarden : public cGame {
public:
    cGameGarden() {
        auto* pgardener = new cCritter(this);
        pgardener->setSprite(new cSpriteIcon(IDB_BUM));
        pgardener->setListener(new cListenerArrow);
        setPlayer(pgardener);
        setBackgroundBitmap(IDB_GRASS);
    }
    void seedCritters() override { _pbiota->purgeNonPlayerCritters(); }

    // Popkit calls this once for each press of a key. nChar is the key's VK_ code.
    void onKeyDown(CPopView* /*pview*/, UINT nChar, UINT /*nFlags*/) override {
        if (nChar == VK_SPACE) (new cCritterPlant(this))->moveTo(pplayer()->position());
    }
    pop::KeyHints keyHints() override { return {{{VK_SPACE}, "plant"}}; }
    // A class that has no fields of its own still needs this line.
    POP_FIELDS(cGameGarden, cGame)
};

int main(int argc, char** argv) {
    return pop::run<cGameGarden>(argc, argv);
}

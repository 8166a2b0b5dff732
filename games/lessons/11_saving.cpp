// Lesson 11. Ctrl+S saves, and Ctrl+O opens. For that, each class needs the two serial macros, a
// constructor without arguments, and a Serialize for its own fields. Space plants a seed.
#include <popkit.h>

class cCritterPlant : public cCritter {
    DECLARE_SERIAL(cCritterPlant)
public:
    explicit cCritterPlant(cGame* pownergame = nullptr) : cCritter(pownergame) {
        setSprite(new cSpriteIcon(IDB_SPRING));
        setFixedflag(TRUE);
        _fullsize = cRandomizer::pinstance()->randomReal(0.5f, 1);
    }

    // One list serves for both saving and loading. Call the base first.
    void Serialize(CArchive& ar) override {
        cCritter::Serialize(ar);
        ar.transfer(_fullsize);
    }

    void update(CPopView* pactiveview, Real dt) override {
        cCritter::update(pactiveview, dt);
        setRadius(std::min(0.1f + 0.3f * age(), _fullsize));
    }
    int collidesWith(cCritter* /*pother*/) override { return cCollider::DONTCOLLIDE; }

private:
    Real _fullsize;
};
IMPLEMENT_SERIAL(cCritterPlant, cCritter, 0)

class cGameGarden : public cGame {
    DECLARE_SERIAL(cGameGarden)
public:
    cGameGarden() {
        auto* pgardener = new cCritter(this);
        pgardener->setSprite(new cSpriteIcon(IDB_BUM));
        pgardener->setListener(new cListenerArrow);
        setPlayer(pgardener);
        setBackgroundBitmap(IDB_GRASS);
    }
    void seedCritters() override { _pbiota->purgeNonPlayerCritters(); }

    void onKeyDown(CPopView* /*pview*/, UINT nChar, UINT /*nFlags*/) override {
        if (nChar == VK_SPACE) (new cCritterPlant(this))->moveTo(pplayer()->position());
    }
};
IMPLEMENT_SERIAL(cGameGarden, cGame, 0)

int main(int argc, char** argv) {
    return pop::run<cGameGarden>(argc, argv);
}

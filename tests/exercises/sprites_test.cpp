// The textbook's exercises 9.3, 9.11, 11.1 and 17.1: sprites of one's own, and a way of dying.
#include "tests/games/bots.h"

namespace {

class cSpriteTeapot : public cSprite {
public:
    void imagedraw(cGraphics* /*pgraphics*/, int /*drawflags*/) override {
        glutSolidTeapot(_radius);
    }
};

class cCritterDeflating : public cCritter {
public:
    using cCritter::cCritter;
    void die() override { _popped = true; }
    void animate(Real dt) override {
        cCritter::animate(dt);
        if (!_popped) return;
        const Real smaller = radius() - dt;
        setRadius(smaller);
        if (smaller < 0.01f) delete_me();
    }

private:
    bool _popped = false;
};

class cCritterPhantomRock : public cCritter {
public:
    using cCritter::cCritter;
    int collidesWith(cCritter* pother) override {
        return dynamic_cast<cCritterPhantomRock*>(pother) ? cCollider::DONTCOLLIDE
                                                          : cCritter::collidesWith(pother);
    }
};

} // namespace

POP_TEST(Exercise, thePlayerBecomesARocket) {
    pop::Play<pop::EmptyGame> play;
    auto* rocket = new cPolygon(5);
    int index = 0;
    for (const cVector& vertex : {cVector(4, 0), {1, 1}, {-3, 1}, {-3, -1}, {1, -1}})
        rocket->setVertex(index++, vertex);
    rocket->setRadius(2);
    rocket->setFillColor(CN_GREEN);
    play.game().pplayer()->setSprite(rocket);
    CHECK_EQUAL(CN_GREEN, play.view().sniff({1.9f, 0}));
    CHECK(play.view().sniff({1.9f, 0.3f}) != CN_GREEN);
}

POP_TEST(Exercise, aTeapotSpriteHasASpout) {
    pop::Play<test::DeepArena> play;
    cCritter* pot = play.game().ball({});
    pot->setSprite(new cSpriteTeapot);
    pot->setRadius(1);
    CHECK(pot->intersectRay({{1.5f, 0.42f, 5}, -cVector::ZAXIS}, nullptr));
    CHECK(!pot->intersectRay({{1.5f, -0.6f, 5}, -cVector::ZAXIS}, nullptr));
}

POP_TEST(Exercise, asteroidsPassThroughEachOther) {
    pop::Play<test::Arena> play;
    const cCritter* rock = play.game().ball<cCritterPhantomRock>({-2, 0}, {2, 0});
    play.game().ball<cCritterPhantomRock>({2, 0}, {-2, 0});
    play.tick(120);
    CHECK_NEAR(cVector(2, 0), rock->position());
}

POP_TEST(Exercise, aPoppedBubbleDeflates) {
    pop::Play<test::Arena> play;
    const pop::Ref<cCritter> bubble = play.game().ball<cCritterDeflating>({});
    bubble->setSprite(new cSpriteBubble);
    bubble->setRadius(0.5f);
    play.view().setCursor(CPopApp::_hCursorPin);
    bots::pointAt(play, {});
    play.script("hold LButton 15");
    CHECK_NEAR(0.25, bubble->radius());
    play.tick(20);
    CHECK(!bubble);
}

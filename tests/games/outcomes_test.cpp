// Each game is played by input alone, to each of its ends.
#include "tests/games/bots.h"

#include "games/ballworld/ballworld.h"
#include "games/dambuilder/dambuilder.h"
#include "games/defender3d/defender3d.h"
#include "games/picknpop/picknpop.h"
#include "games/stub/stub.h"
#include "games/worms/worms.h"

using namespace bots;

namespace {

/// Clicks a little ahead of the nearest of a class, and drives to keep it at a handy distance.
void hunt(pop::PlayBase& play, CRuntimeClass* pclass) {
    cGame& game = *play.doc().pgame();
    const cCritter* prey = nearest(game, pclass);
    if (!prey) return;
    const Real distance = game.pplayer()->distanceTo(prey);
    pointAt(play, prey->position() + distance / 20 * prey->velocity());
    play.down(VK_LBUTTON);
    distance > 5 ? play.down(VK_UP) : play.up(VK_UP);
    distance < 3 ? play.down(VK_DOWN) : play.up(VK_DOWN);
}

} // namespace

POP_TEST(PickNPop, poppingEveryPeanutAndSavingEveryJewelScores1000) {
    pop::Play<cGamePickNPop> play;
    playOut(play, [&] {
        const cCritter* peanut = nearest(play.game(), RUNTIME_CLASS(cCritterPeanut), FALSE);
        if (peanut) {
            pointAt(play, peanut->position());
            return play.script("tap LButton");
        }
        play.script("tap 3");
        for (int index = 0; index < play.game().pbiota()->GetSize(); ++index)
            if (cCritter* jewel = play.game().pbiota()->GetAt(index); jewel->draggable())
                return drag(play, jewel->position(), {5, 0});
    });
    CHECK_EQUAL(1000, play.game().score());
}

POP_TEST(PickNPop, aJewelDroppedShortFliesBackAPoppedOneCostsAndTimeRunsOut) {
    pop::Play<cGamePickNPop> play;
    while (const cCritter* peanut = nearest(play.game(), RUNTIME_CLASS(cCritterPeanut), FALSE)) {
        pointAt(play, peanut->position());
        play.script("tap LButton");
    }
    const cCritter* jewel = play.game().pbiota()->GetAt(0);
    play.script("tap RButton");
    drag(play, jewel->position(), {3.2f, 0});
    CHECK(jewel->position().x() > 3);
    play.tick(30);
    CHECK(cGamePickNPop::packingBox().inside(cVector2(jewel->position())));
    pointAt(play, jewel->position());
    play.script("tap Tab\ntap LButton");
    playOut(play, [] {});
    CHECK_EQUAL(30 * 15 - 50, play.game().score());
    POP_ASSERT_NEAR(45, play.game().age(), 0.05);
}

POP_TEST(Ballworld, hoppingOverTheBallsWinsAndWalkingIntoThemLoses) {
    pop::Play<cGameBallworld> hopper;
    CHECK(playOut(hopper, [&] {
        const bool pastHoop =
            hopper.game().pplayer()->position().x() > hopper.game().hoopCenter().x() - 1;
        if (pastHoop && hopper.game().pplayer()->position().y() > -2)
            return hopper.script("up Right\nhold Left 1");
        hopper.script(pastHoop ? "up Right\nhold Up 14" : "down Right\nhold Up 14\nwait 24");
    }));
    CHECK(hopper.game().score() >= 30);
    pop::Play<cGameBallworld> walker;
    CHECK(!playOut(walker, [&] { walker.script("hold Right 60\nhold Left 50"); }));
}

POP_TEST(Ballworld, landingOnABallScores) {
    pop::Play<cGameBallworld> play;
    playOut(play, [&] { play.script("hold Up 14\nwait 60"); });
    CHECK(play.game().score() > 0);
}

POP_TEST(Defender3D, liningUpOnEachBlockWinsAndSittingStillLoses) {
    pop::Play<cGameDefender3D> defender;
    CHECK(playOut(defender, [&] {
        const cCritter* block = nearest(defender.game(), RUNTIME_CLASS(cCritterDefender3DProp));
        if (!block) return;
        const cVector off = block->position() - defender.game().pplayer()->position();
        const char* key = std::abs(off.x()) > std::abs(off.y()) ? (off.x() > 0 ? "Right" : "Left")
                                                                : (off.y() > 0 ? "Up" : "Down");
        defender.script(std::string("down Space\nhold ") + key + " 3");
    }));
    CHECK(defender.game().score() >= cGameDefender3D::GOAL);
    pop::Play<cGameDefender3D> idler;
    CHECK(!playOut(idler, [] {}));
}

POP_TEST(Defender3D, aCaughtCoinHeals) {
    pop::Play<cGameDefender3D> play;
    play.game().pplayer()->setHealth(4);
    play.script("hold Down 60");
    (new cCritterDefender3DCoin(&play.game(), play.game().pplayer()->position() - cVector(0, 0, 3)))
        ->setVelocity({0, 0, 10});
    play.tick(30);
    CHECK_EQUAL(5, play.game().health());
}

POP_TEST(Dambuilder, closingTheGapHoldsDropsBack) {
    const auto heldAfter = [](const std::string& keys) {
        pop::Play<cGameDambuilder> play;
        play.script(keys);
        int held = 0;
        for (int index = 0; index < play.game().pbiota()->GetSize(); ++index)
            if (const auto* drop = dynamic_cast<cCritterDrop*>(play.game().pbiota()->GetAt(index)))
                held += drop->held();
        return held;
    };
    CHECK(heldAfter(test::sourceFile("games/dambuilder/demo.txt")) > heldAfter("wait 14s") + 15);
}

POP_TEST(Worms, shootingThemAllWinsAndSittingStillLoses) {
    pop::Play<cGameWorms> fighter;
    CHECK(playOut(fighter, [&] { hunt(fighter, RUNTIME_CLASS(cCritterWormSegment)); }));
    CHECK(fighter.game().score() >= 24 * 13);
    pop::Play<cGameWorms> idler;
    CHECK(!playOut(idler, [] {}));
}

POP_TEST(Stub, huntingTheRivalsWinsAndSittingStillLoses) {
    pop::Play<cGameStub> hunter;
    CHECK(playOut(hunter, [&] { hunt(hunter, RUNTIME_CLASS(cCritterStubRival)); }));
    CHECK(hunter.game().score() >= 150);
    pop::Play<cGameStub> idler;
    CHECK(!playOut(idler, [] {}));
}

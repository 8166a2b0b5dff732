#include "tests/support/support.h"

using test::Arena;
using test::Puppet;

POP_TEST(Ownership, aGameDeletesWhatNewMadeAndOnlyBorrowsTheRest) {
    int destroyed = 0;
    Puppet local;
    local.onDestroy = [&] { destroyed += 10; };
    {
        pop::Play<Arena> play;
        play.game().ball<Puppet>({})->onDestroy = [&] { ++destroyed; };
        (new Puppet(&play.game()))->onDestroy = [&] { ++destroyed; };
        play.game().add(&local);
    }
    CHECK_EQUAL(2, destroyed);
    CHECK(!local.pgame());
}

POP_TEST(Ownership, aBorrowedCritterLeavesWhenItIsDestroyed) {
    pop::Play<Arena> play;
    {
        cCritter local(&play.game());
        play.tick();
        CHECK_EQUAL(2, play.game().pbiota()->GetSize());
    }
    play.tick();
    CHECK_EQUAL(1, play.game().pbiota()->GetSize());
}

POP_TEST(Ownership, aMemberOfACritterOrOfAGameIsBorrowed) {
    struct Carrier : cCritter {
        explicit Carrier(cGame* pgame) : cCritter(pgame), cargo(pgame) { setListener(&helm); }
        cCritter cargo;
        cListenerArrow helm;
    };
    struct Game : Arena {
        Carrier resident{this};
    };
    pop::Play<Game> play;
    auto* carrier = new Carrier(&play.game());
    play.tick();
    CHECK_EQUAL(5, play.game().pbiota()->GetSize());
    carrier->die();
    play.game().resident.cargo.die();
    play.tick();
    CHECK_EQUAL(2, play.game().pbiota()->GetSize());
}

POP_TEST(Ownership, F4_deletingByHandIsSafeBeforeAndAfterJoining) {
    pop::Play<Arena> play;
    delete play.game().ball({});
    auto* pending = new cCritter(&play.game());
    pending->zap();
    delete pending;
    play.tick();
    CHECK_EQUAL(1, play.game().pbiota()->GetSize());
}

POP_TEST(Ownership, F4_aDeathClearsEveryTargetAndDeletesEveryForceOnIt) {
    pop::Play<Arena> play;
    cCritter* prey = play.game().ball({});
    cCritter* hunter = play.game().ball({6, 0});
    hunter->addForce(new cForceObjectSeek(prey, 1));
    hunter->addForce(new cForceObjectSpringRod(prey));
    hunter->addForce(new cForceDrag);
    play.game().setPlayer(new cCritter, FALSE);
    const std::array<cCritter*, 3> watchers = {hunter, play.game().pplayer(),
                                               play.view().pviewpointcritter()};
    for (cCritter* watcher : watchers) watcher->setTarget(prey);
    const pop::Ref<cCritter> kept = prey;

    prey->die();
    play.tick();
    for (const cCritter* watcher : watchers) CHECK(!watcher->ptarget());
    CHECK_EQUAL(1, hunter->pforcearray()->GetSize());
    CHECK_FAILS(kept->position(), "A pointer to a cCritter was used while it was null");
}

POP_TEST(Ownership, F6_aCritterDeletedBeforeItJoinsNeverJoins) {
    pop::Play<Arena> play;
    (new cCritter(&play.game()))->delete_me();
    play.tick();
    CHECK_EQUAL(1, play.game().pbiota()->GetSize());
}

POP_TEST(Ownership, aDefaultPlayerReplacesADeletedOne) {
    pop::Play<Arena> play;
    play.game().ball({5, 5});
    const int oldId = play.game().pplayer()->id();
    delete play.game().pplayer();
    play.tick();
    CHECK(play.game().pplayer()->id() > oldId + 1);
    CHECK(play.game().pbiota()->GetAt(0) == play.game().pplayer());
}

POP_TEST(Ownership, twiceToOneOwnerIsHarmlessAndToASecondAnError) {
    pop::Play<Arena> play;
    pop::Play<Arena> otherPlay;
    cCritter* first = play.game().ball({});
    cCritter* second = play.game().ball({4, 0});
    auto* drag = new cForceDrag;
    first->addForce(drag);
    first->addForce(drag);
    first->setListener(first->plistener());
    play.game().add(first);
    play.tick();
    CHECK(first->pforcearray()->GetSize() == 1 && play.game().pbiota()->GetSize() == 3);
    CHECK_FAILS(second->addForce(drag), "This cForceDrag has an owner already");
    CHECK_FAILS(second->setSprite(first->psprite()), "This cSprite has an owner already");
    CHECK_FAILS(otherPlay.game().add(first), "This cCritter has an owner already");
    CHECK_FAILS(second->setListener(nullptr), "cCritter::setListener needs a cListener");
}

POP_TEST(Ownership, aConstructorThatThrowsLeavesNothingBehind) {
    struct Doomed : cCritter {
        explicit Doomed(cGame* pgame) : cCritter(pgame) { pop::fail("no luck"); }
    };
    pop::Play<Arena> play;
    CHECK_FAILS(new Doomed(&play.game()), "no luck");
    play.tick();
    CHECK_EQUAL(1, play.game().pbiota()->GetSize());
}

POP_TEST(Ownership, theBooksWayOfSwappingASpriteWorks) {
    pop::Play<Arena> play;
    auto* puppet = play.game().ball<Puppet>({});
    delete puppet->_psprite;
    play.tick();
    puppet->_psprite = new cPolygon(5);
    CHECK_EQUAL(5, ((cPolygon*)puppet->_psprite)->vertCount());
    puppet->setSprite(std::make_unique<cSpriteCircle>());
    CHECK_EQUAL(1, puppet->radius());
}

POP_TEST(Ownership, largeAndOverAlignedCrittersAreOwnedToo) {
    struct alignas(128) Bulky : Puppet {
        using Puppet::Puppet;
        std::array<char, 5000> cargo{};
    };
    bool destroyed = false;
    pop::Play<Arena> play;
    auto* bulky = play.game().ball<Bulky>({});
    CHECK_EQUAL(0, reinterpret_cast<std::uintptr_t>(bulky) % 128);
    bulky->onDestroy = [&] { destroyed = true; };
    bulky->die();
    play.tick();
    CHECK(destroyed);
}

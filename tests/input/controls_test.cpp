#include "tests/support/support.h"

namespace {

/// A critter with the Arrow listener for each of the controls.
struct Couch : pop::Play<test::Arena> {
    explicit Couch(const std::vector<pop::Controls>& all) {
        for (const pop::Controls& controls : all) {
            auto* player = game().ball<cCritterPlayer>(cVector(0, 3.0f * players.size() - 5));
            player->setListener(new cListenerArrow);
            player->setMaxspeed(3);
            player->setControls(controls);
            players.push_back(player);
        }
    }
    std::vector<cCritterPlayer*> players;
};

} // namespace

POP_TEST(Controls, eachPlayerHearsOnlyItsOwnKeys) {
    Couch couch({pop::Controls::arrows(), pop::Controls::wasd(), pop::Controls::pad(0),
                 pop::Controls::pad(1)});
    const std::array<const char*, 4> inputs = {
        "hold Right 1", "hold D 1", "stick 0 1 0\nwait 1\nstick 0 0 0", "hold Pad1Right 1"};
    for (std::size_t mover = 0; mover < inputs.size(); ++mover) {
        couch.script(inputs[mover]);
        for (std::size_t index = 0; index < inputs.size(); ++index)
            CHECK_NEAR(index == mover ? 3 : 0, couch.players[index]->velocity().x());
    }
}

POP_TEST(Controls, eachPlayerFiresItsOwnGun) {
    Couch couch({pop::Controls::arrows(), pop::Controls::wasd()});
    couch.script("wait 10\ntap F");
    CHECK(couch.players[0]->pbulletarray()->IsEmpty() &&
          couch.players[1]->pbulletarray()->GetSize() == 1);
    couch.script("wait 10\ntap Space");
    CHECK(couch.players[0]->pbulletarray()->GetSize() == 1 &&
          couch.players[1]->pbulletarray()->GetSize() == 1);
}

POP_TEST(Controls, aStudentsListenerGetsItsOwnPadsSticksAndMayChangeControls) {
    Couch couch({pop::Controls::pad(1)});
    cVector seen;
    couch.players[0]->setListener(new test::CallListener([&](cCritter* critter) {
        critter->setControls(pop::Controls::wasd());
        seen = critter->pgame()->pcontroller()->stick(1);
    }));
    couch.script("stick 1 1 0\nstick 3 0 -1\nwait 1");
    CHECK_NEAR(cVector(0, -1), seen);
    couch.tick();
    CHECK(seen.isZero());
    CHECK_NEAR(cVector(1, 0), couch.game().pcontroller()->stick(1));
}

POP_TEST(Controls, canBeAddedToAndRefuseWhatIsNotThere) {
    Couch couch({pop::Controls().also(VK_RIGHT, VK_L).instead(VK_LEFT, VK_J)});
    for (const auto& [keys, speed] : {std::pair("L", 3), {"Right", 3}, {"J", -3}, {"Left", 0}}) {
        couch.script(std::string("hold ") + keys + " 1");
        CHECK_NEAR(speed, couch.players[0]->velocity().x());
    }
    CHECK_FAILS(pop::Controls::pad(4), "There is no pad 4");
    CHECK_FAILS(pop::Controls().also(VK_UP, 999), "999, which is not a key");
}

POP_TEST(Capture, aClickCapturesEscapeReleasesAndZIsThenNoClick) {
    pop::Play<pop::EmptyGame> play;
    const cController& pad = *play.game().pcontroller();
    play.script("tap LButton");
    CHECK(!pad.captured());
    play.game().setCaptureOnClick(true);
    play.script("pointer 10 10\ntap LButton\nhold Z 2");
    CHECK(pad.captured() && pad.keyon(VK_Z) && !pad.keyon(VK_LBUTTON) &&
          pad.pointer() == CPoint(400, 300));
    play.script("tap Escape\nhold Z 1");
    CHECK(!pad.captured() && pad.keyon(VK_LBUTTON));
}

POP_TEST(Controls, anotherPlayersModifiersDoNotCount) {
    const auto distanceWithShiftHeld = [](const pop::Controls& controls, const std::string& key) {
        pop::Play<test::Arena> play;
        cCritter* player = play.game().pilot(new cListenerArrow);
        player->setControls(controls);
        play.script("down Shift\nhold " + key + " 30");
        return player->position().x();
    };
    CHECK_NEAR(1.5, distanceWithShiftHeld(pop::Controls::wasd(), "D"));
    CHECK_NEAR(1.5, distanceWithShiftHeld(pop::Controls::pad(0), "Pad0Right"));
    CHECK_NEAR(0, distanceWithShiftHeld(pop::Controls::arrows(), "Right"));
    CHECK_NEAR(0, distanceWithShiftHeld(pop::Controls::wasd().also(VK_SHIFT, VK_SHIFT), "D"));
}

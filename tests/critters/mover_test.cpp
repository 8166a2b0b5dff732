#include "tests/support/town.h"

using namespace test;
using State = pop::Mover::State;

namespace {

struct Bot {
    explicit Bot(cGame& game) {
        aw_init();
        aw_create(&game, true, &instance);
        heard.clear();
        aw_event_set(AW_EVENT_ENTITY_RIDER_ADD, [] { note("add", AW_AVATAR_ANGLE); });
        aw_event_set(AW_EVENT_ENTITY_RIDER_CHANGE, [] { note("change", AW_AVATAR_DISTANCE); });
        aw_event_set(AW_EVENT_ENTITY_RIDER_DELETE, [] { note("delete", AW_AVATAR_SESSION); });
        aw_event_set(AW_EVENT_ENTITY_CHANGE, [] { note("state", AW_ENTITY_STATE); });
    }
    ~Bot() { aw_term(); }
    static void note(const std::string& what, AW_ATTRIBUTE attribute) {
        heard += what + " " + std::to_string(aw_int(attribute)) + ";";
    }

    static inline std::string heard;
    void* instance = nullptr;
};

} // namespace

POP_TEST(Mover, goesRoundItsWaypointsAndObeysEachState) {
    TownPlay play;
    auto* mover = new pop::Mover(cRealBox(cVector(0, 9), 2, 1, 2), &play.game());
    play.game().processServiceRequests();
    mover->addWaypoint({3, 9}, 0.5f);
    mover->addWaypoint({3, 12});
    const auto after = [&](std::optional<State> state, int ticks) {
        if (state) mover->setState(*state);
        play.tick(ticks);
        return mover->position();
    };
    CHECK_NEAR(cVector(3, 9), after({}, 80));
    CHECK_NEAR(cVector(3, 10), after({}, 30));
    CHECK_NEAR(cVector(3, 10), after(State::pause, 30));
    CHECK_NEAR(cVector(3, 11), after(State::resume, 20));
    CHECK(mover->state() == State::move);
    CHECK_NEAR(cVector(3, 11), after({}, 40));
    CHECK_NEAR(cVector(3, 11), after(State::stop, 20));
    CHECK_NEAR(cVector(0, 9), after(State::reset, 20));
    CHECK(mover->state() == State::idle);
    CHECK_NEAR(cVector(1, 9), after(State::start, 20));
}

POP_TEST(Mover, takesOnWhatLandsOnItUntilThatWalksOff) {
    inBothFrames([](TownPlay& play, Town& town) {
        town.walker();
        cCritter& player = *town.pplayer();
        player.addForce(new cForceGravity(20, -town.up()));
        auto* mover = new pop::Mover({town.at(-3, -2, -3), town.at(3, -1, 3)}, &town);
        mover->setBoardOnContact(true);
        play.tick(30);
        CHECK(player.pcarrier() == mover);
        mover->addWaypoint(town.at(8, 4.5f, 0));
        play.tick(240);
        CHECK_NEAR(town.at(8, 5.4f, 0), player.position());
        play.script("hold W 60");
        CHECK(!player.pcarrier() && player.upFrame().heightOf(player.position()) < 4);
    });
}

POP_TEST(Mover, inAFlatWorldIsARaft) {
    pop::Play<Arena> play;
    auto* raft = new pop::Mover(&play.game());
    raft->setBoardOnContact(true);
    const cCritter* frog = play.game().ball({0, -2}, {0, 2});
    play.tick(30);
    raft->addWaypoint({3, 0});
    play.tick(120);
    CHECK(!frog->pcarrier());
    CHECK_NEAR(cVector(3, 3), frog->position());
}

POP_TEST(Aw, eachFailureHasItsOwnCodeAndChangesNothing) {
    CHECK_EQUAL(RC_NOT_INITIALIZED, aw_mover_rider_delete(1, 2));
    std::optional<TownPlay> play(std::in_place);
    const cCritter* mover = play->game().body({5, 0});
    const cCritter* rider = play->game().body({9, 0});
    const auto add = [](int id, int session) {
        return aw_mover_rider_add(id, session, 1000, 0, 0, 0, 0);
    };
    const Bot bot(play->game());
    CHECK(add(99, rider->id()) == RC_NO_SUCH_MOVER && add(mover->id(), 99) == RC_NO_SUCH_SESSION);
    CHECK(aw_mover_rider_delete(mover->id(), rider->id()) == RC_NOT_RIDING &&
          aw_mover_set_state(mover->id(), 7, 0) == RC_INVALID_ARGUMENT);
    CHECK(rider->position() == cVector(9, 0) && add(mover->id(), rider->id()) == RC_SUCCESS);
    CHECK(add(mover->id(), rider->id()) == RC_ALREADY_RIDING &&
          add(rider->id(), mover->id()) == RC_RIDER_CYCLE);

    void* guest = nullptr;
    aw_create(&play->game(), false, &guest);
    CHECK(!aw_bool(AW_WORLD_CARETAKER_CAPABILITY) && add(1, 2) == RC_UNAUTHORIZED);
    CHECK(aw_destroy() == RC_SUCCESS && add(1, 2) == RC_NO_INSTANCE &&
          aw_instance_set(guest) == RC_NO_INSTANCE);
    aw_instance_set(bot.instance);
    play.reset();
    CHECK_EQUAL(RC_NO_CONNECTION, add(1, 2));
}

POP_TEST(Aw, eventsReachEveryInstanceButAChangeSkipsItsCaller) {
    inBothFrames([](TownPlay& play, Town& town) {
        const int mover = town.body(town.at(5, 0, 0))->id();
        const cCritter* rider = town.body({});
        const Bot bot(town);
        aw_mover_rider_add(mover, rider->id(), 2000, 4500, 250, 1800, 0);
        aw_mover_set_state(mover, AW_MOVER_STATE_PAUSE, 0);
        play.tick();
        CHECK_NEAR(town.at(7, 0.25f, 0), rider->position());
        CHECK_NEAR(town.at(0, 0, -1), rider->attitudeTangent());
        aw_create(&town, false, nullptr);
        aw_instance_set(bot.instance);
        aw_mover_rider_change(mover, rider->id(), 30, 0, 0, 0, 0);
        aw_mover_set_state(mover, AW_MOVER_STATE_STOP, 0);
        play.tick();
        CHECK(aw_instance() == bot.instance);
        aw_destroy();
        town.pbiota()->findById(mover)->delete_me();
        play.tick();
        CHECK_EQUAL("add 900;change 30;change 30;state 5;delete " + std::to_string(rider->id()) +
                        ";",
                    Bot::heard);
    });
}

POP_TEST(Aw, aMoverGlidesTheShortWayInOnePeriodAndNoFarther) {
    inBothFrames([](TownPlay& play, Town& town) {
        const auto* deck = new pop::Mover({town.at(-2, 8.9f, -2), town.at(2, 9.1f, 2)}, &town);
        const Bot bot(town);
        aw_mover_set_position(deck->id(), 0, 9000, 0, 3500, 0, 0);
        play.tick(6);
        aw_mover_set_position(deck->id(), 6000, 9000, 0, 100, 0, 0);
        play.tick(3);
        CHECK_NEAR(town.at(3, 9, 0), deck->position());
        CHECK_NEAR(town.at(0, 0, 1), deck->attitudeTangent());
        play.tick(30);
        CHECK_NEAR(town.at(6, 9, 0), deck->position());
        CHECK_NEAR(0.9, deck->distanceTo(town.at(6, 10, 0)));
        CHECK_EQUAL(650, aw_tick());
    });
}

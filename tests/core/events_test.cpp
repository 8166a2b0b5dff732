#include "tests/support/support.h"

POP_TEST(Events, areTypedAndComeInTheOrderOfSubscription) {
    pop::Play<test::Arena> play;
    pop::Events& events = play.game().events();
    std::string heard;
    const std::array subscriptions = {
        events.subscribe(pop::PHYSICS_PROCESS, [&](Real dt) { heard += dt > 0 ? "a" : "0"; }),
        events.subscribe(pop::PHYSICS_PROCESS, [&] { heard += "b"; }),
        events.subscribe(
            pop::INPUT,
            [&](const pop::KeyEvent& key) { heard += key.down ? char(key.code) : '^'; }),
        events.subscribe(
            pop::RESIZED,
            [&](const pop::ResizeEvent& event) { heard += std::to_string(event.size.x); }),
        events.subscribe(pop::PROCESS, [&](Real blend) { heard += blend == 0.5f ? "half" : "?"; })};
    play.script("tap K");
    play.command({pop::Command::Kind::resize, 640, 480});
    play.command({pop::Command::Kind::pause, 1});
    play.tick();
    play.view().OnDraw(0.5f);
    CHECK_EQUAL("Kab^ab6400bhalf", heard);
    CHECK_EQUAL(1, subscriptions[0].id());
}

POP_TEST(Events, endByIdOrWithTheSubscriptionEvenInMidEvent) {
    pop::Subscription outlivesItsGame;
    pop::Play<test::Arena> play;
    pop::Events& events = play.game().events();
    int calls = 0;
    pop::Subscription second;
    outlivesItsGame = events.subscribe(pop::PHYSICS_PROCESS, [&] { second.reset(); });
    second = events.subscribe(pop::PHYSICS_PROCESS, [&] { calls += 100; });
    const int kept = events.subscribe(pop::PHYSICS_PROCESS, [&] { ++calls; }).release();
    play.tick(2);
    events.unsubscribe(kept);
    events.unsubscribe(999);
    play.tick();
    CHECK(calls == 2 && events.subscriptionCount() == 1);
}

#include "tests/support/support.h"

#include "framework/graphics/internal/drawlist.h"
#include "tests/games/lightsamples.h"
#include "tests/games/sample.h"

using test::Sample;

POP_TEST(Samples, eachWaitsOnATitleCard) {
    for (const pop::GameEntry& game : test::lightSamples()) {
        Sample sample(game, {.started = false});
        sample.tick(5);
        CHECK(sample.doc().pgame()->phase() == pop::Phase::title);
        CHECK_EQUAL("Press Enter to start", sample.view().OnDraw().hud.back().text);
    }
}

POP_TEST(Samples, eachPlaysItsDemoInEveryViewWithNoWarning) {
    const pop::LogCapture log;
    for (const pop::GameEntry& game : test::lightSamples()) {
        for (const pop::ViewMode mode :
             {pop::ViewMode::flat, pop::ViewMode::fly, pop::ViewMode::ride}) {
            Sample sample(game, {.view = mode});
            sample.script(test::demoOf(game));
            CHECK(sample.view().OnDraw().world.shapes.size() > 5);
        }
    }
    CHECK_EQUAL("", log.text());
}

POP_TEST(Samples, eachGoesOnFromASaveAsIfItHadNeverStopped) {
    const test::Scratch scratch;
    for (const pop::GameEntry& game : test::lightSamples()) {
        Sample original(game, {.seed = 3});
        original.script(test::demoOf(game));
        original.save(scratch.path("s"));
        Sample loaded(game, {});
        loaded.load(scratch.path("s"));
        for (Sample* sample : {&original, &loaded}) {
            sample->script(test::demoOf(game));
            sample->command({pop::Command::Kind::restart});
            sample->tick(30);
        }
        CPPUNIT_ASSERT_EQUAL_MESSAGE(game.name, original.hash(), loaded.hash());
    }
}

#include "tests/support/support.h"

#include "framework/core/internal/tracing/tracer.h"
#include "framework/document/internal/inspection/fields.h"
#include "tests/games/lightsamples.h"

namespace {

pop::Tracer makeTracer() {
    return pop::Tracer([seconds = 0.0]() mutable { return ++seconds; });
}

void traceTick(pop::Tracer& tracer, pop::PlayBase& play) {
    play.doc();
    const pop::Tracer::Scope traced(&tracer);
    play.tick();
}

pop::MotionTrace::Part partOf(const pop::Tracer& tracer, const cCritter* critter,
                              const std::string& cause) {
    for (const pop::MotionTrace::Part& part : tracer.traceOf(critter->id())->parts)
        if (part.cause == cause) return part;
    CPPUNIT_FAIL("nothing was blamed on " + cause);
    return {};
}

} // namespace

POP_TEST(Tracer, inEverySampleThePartsAddUpAndTheHashIsUnchanged) {
    for (const pop::GameEntry& game : test::lightSamples()) {
        CPopDoc plain(game.make);
        CPopDoc watched(game.make);
        pop::Tracer tracer = makeTracer();
        for (int tick = 0; tick < 90; ++tick) {
            pop::Input input;
            if (tick == 3) input.keys = {{VK_UP, true}, {VK_W, true}, {VK_SPACE, true}};
            plain.tick(input);
            watched.makeCurrent();
            {
                const pop::Tracer::Scope traced(&tracer);
                watched.tick(input);
            }
            for (int index = 0; index < watched.pbiota()->GetSize(); ++index) {
                const cCritter& critter = *watched.pbiota()->GetAt(index);
                const pop::MotionTrace* trace = tracer.traceOf(critter.id());
                CHECK(trace || critter.age() <= pop::tickSeconds);
                if (!trace) continue;
                cVector velocity = trace->firstVelocity;
                cVector position = trace->trail.back();
                for (const pop::MotionTrace::Part& part : trace->parts) {
                    velocity += part.velocityChange;
                    position += part.shift;
                }
                POP_ASSERT_NEAR(critter.velocity(), velocity, 1e-4);
                POP_ASSERT_NEAR(critter.position(), position, 1e-4);
            }
        }
        CHECK_EQUAL(plain.hash(), watched.hash());
        CHECK(tracer.phaseTimes().size() == 12 && tracer.phaseTimes()[2].seconds == 1);
    }
}

POP_TEST(Tracer, blamesEachChangeOnItsCause) {
    pop::Play<test::Arena> play;
    pop::Tracer tracer = makeTracer();
    cCritter* falling = play.game().ball({-6, 4}, {3, 0});
    falling->setMaxspeed(3);
    falling->addForce(new cForceGravity(60));
    cCritter* bouncing = play.game().ball({11.44f, 0}, {3, 0});
    bouncing->setWrapflag(cCritter::BOUNCE);
    cCritter* hitter = play.game().ball({0, -4}, {3, 0});
    play.game().ball({1.07f, -4});
    cCritter* rider = play.game().ball({0, 5});
    play.game().ball({0, 4}, {0, 6})->addRider(rider);
    cCritter* pilot = play.game().pilot(new cListenerArrow, {5, 0});
    traceTick(tracer, play);
    for (const int key : {VK_UP, VK_SHIFT, VK_LEFT}) play.down(key);
    traceTick(tracer, play);

    CHECK_NEAR(cVector(0, -1), partOf(tracer, falling, "cForceGravity").velocityChange);
    CHECK_NEAR(std::sqrt(10) - 3,
               partOf(tracer, falling, "its maxspeed").velocityChange.magnitude());
    CHECK_NEAR(cVector(-6, 0), partOf(tracer, bouncing, "the edge").velocityChange);
    CHECK_NEAR(cVector(-3, 0), partOf(tracer, hitter, "hitting cCritter").velocityChange);
    CHECK_NEAR(cVector(0, 0.1f), partOf(tracer, rider, "its carrier").shift);
    CHECK_NEAR(cVector(0, pilot->maxspeed()), partOf(tracer, pilot, "its listener").velocityChange);

    const std::vector<pop::KeyQuery>& queries = tracer.traceOf(pilot->id())->queries;
    CHECK(std::any_of(queries.begin(), queries.end(), [](const pop::KeyQuery& query) {
        return std::string(query.method) == "keyonplain" && query.vkcode == VK_LEFT &&
               !query.answer && query.keystate & cController::SHIFTBIT;
    }));
}

POP_TEST(Edits, setEachFieldAndRefuseNonsense) {
    pop::Play<test::Arena> play;
    cCritter& ball = *play.game().ball({});
    const auto basics = [&] { return pop::sectionsOf(ball).back().rows; };
    CHECK_EQUAL(10, basics().size());
    for (std::size_t index = 0; index < basics().size(); ++index) {
        const pop::FieldRow row = basics()[index];
        const char* text = row.numbers.size() > 1                   ? "0.75 -2 0"
                           : row.kind == pop::FieldRow::Kind::whole ? "7"
                                                                    : "0.75";
        play.commandNow(pop::editCommand(ball.id(), pop::FieldSection::basics, row.label, text));
        CHECK_EQUAL(text, basics()[index].text);
    }
    play.commandNow({pop::Command::Kind::critterListener, ball.id(), 0, "cListenerCar"});
    CHECK(pop::className(*ball.plistener()) == "cListenerCar" && play.doc().tickCount() == 0);
    CHECK_FAILS(pop::applyEdit(play.game(), {pop::Command::Kind::edit, ball.id(), 0, "radius -1"}),
                "from 0.01");
    CHECK_FAILS(
        pop::applyEdit(play.game(), {pop::Command::Kind::edit, ball.id(), 0, "velocity 1 nan 0"}),
        "3 number(s)");
    CHECK_FAILS(pop::applyEdit(play.game(), {pop::Command::Kind::edit, ball.id(), 0, "colour 1"}),
                "no field");
}

// Each lesson is its own program. These play them, and look at the state that they end in.
#include "tests/support/support.h"

#include <nlohmann/json.hpp>

using nlohmann::json;

namespace {

json playLesson(const std::string& number, const std::string& script,
                const std::string& flags = "") {
    const test::Scratch scratch;
    scratch.write("keys", script);
    const test::Outcome outcome =
        scratch.shell("\"$BUILD/bin/lesson" + number +
                      "\" --headless --script keys --state - --screenshot s.png " + flags);
    CHECK_EQUAL("", outcome.errors);
    CHECK_EQUAL(0, outcome.status);
    return json::parse(outcome.out);
}

cVector placeOf(const json& critter) {
    return {critter["position"][0], critter["position"][1], critter["position"][2]};
}

} // namespace

POP_TEST(Lessons, theFirstFiveMoveAsTheySay) {
    const std::string first = test::sourceFile("games/lessons/01_critter.cpp");
    CHECK(std::count(first.begin(), first.end(), '\n') < 20);
    CHECK_NEAR(cVector(-3, 2), placeOf(playLesson("01", "wait 1s")["critters"][1]));
    POP_ASSERT_NEAR(cVector(0, 1.5f), placeOf(playLesson("02", "hold Space 30")["player"]), 0.1);
    cVector sum;
    const json moths = playLesson("03", "pointer 600 300\nwait 12s")["critters"];
    for (const json& moth : moths) sum += placeOf(moth);
    POP_ASSERT_NEAR(cVector(3.6f, 0), sum / moths.size(), 1);
    CHECK_NEAR(cVector(0, 1.5f), placeOf(playLesson("04", "hold Up 30")["player"]));
    CHECK(playLesson("05", "hold Right 5s\nhold Up 5s\nhold Left 5s")["player"]["radius"] > 0.6);
}

POP_TEST(Lessons, theTurretScoresOrFalls) {
    CHECK(playLesson("06", "hold Left+Space 10s")["score"] >= 30);
    CHECK(playLesson("06", "wait 12s")["gameover"] == true);
}

POP_TEST(Lessons, theViewersAndCamerasFollow) {
    const json driven = playLesson("07", "hold Up 1.5s");
    CHECK(placeOf(driven["viewer"]).x() > placeOf(driven["player"]).x() + 0.5f);
    const json skated = playLesson("08", "hold W 1s\nwait 1s");
    CHECK(placeOf(skated["player"]).z() > 0 && skated["player"]["velocity"][2] > 3);
    const json circled = playLesson("09", "hold W 30\nwheel 2\nwait 2");
    CHECK_NEAR(std::sqrt(45), placeOf(circled["viewer"]).distanceTo(placeOf(circled["player"])));
}

POP_TEST(Lessons, theRaftCarriesTheGardenSavesAndTheTestsPass) {
    CHECK(placeOf(playLesson("10", "hold Up 1s\nwait 1s")["player"]).x() > 1);
    const test::Scratch scratch;
    playLesson("11", "tap Space\nhold Left 30\ntap Space", "--save '" + scratch.path("s") + "'");
    CHECK(playLesson("11", "wait 4s", "--load '" + scratch.path("s") + "'")["hash"] ==
          playLesson("11", "tap Space\nhold Left 30\ntap Space\nwait 4s")["hash"]);
    CHECK_CONTAINS(scratch.shell("\"$BUILD/bin/lesson12\"").out, "4 passed, 0 failed");
}

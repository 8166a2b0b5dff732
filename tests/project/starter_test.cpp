// The tools that come with a new project.
#ifndef _WIN32
#include "tests/support/support.h"

#include <nlohmann/json.hpp>

POP_TEST(Consumer, watchResumesAfterEachEditAndOutlivesErrorsAndCrashes) {
    const test::Outcome outcome = test::Scratch().shell(
        R"(ulimit -c 0; "$POP" new "my game" && cd "my game" && sh "$SOURCE/tests/project/watch.sh")");
    CHECK_EQUAL("All is well.\n", outcome.out);
}

POP_TEST(Consumer, aNewProjectPointsOutAWrongOverrideAndRunsItsGameUnderTheSanitizers) {
    const test::Outcome outcome = test::Scratch().shell(R"("$POP" new .
        sed -i 's/void onTouch.*/&\n    void update(Real) {}/' game.h
        sed -i '6s/.*/    _thrust = std::vector<Real>(2).data()[pcritter->id() + 1];/' thrustlistener.cpp
        make debug-run ARGS='--headless --ticks 1' 2>&1)");
    CHECK(outcome.status != 0);
    for (const char* part :
         {"-Woverloaded-virtual", "heap-buffer-overflow", "thrustlistener.cpp:6"})
        CHECK_CONTAINS(outcome.out, part);
}

POP_TEST(NewProject, vsCodesFilesNameTasksAndTargetsThatExist) {
    const test::Scratch scratch;
    CHECK_EQUAL(0, scratch.pop("new .").status);
    const auto read = [&](const std::string& name) {
        return nlohmann::json::parse(scratch.read(".vscode/" + name + ".json"), nullptr, true,
                                     true);
    };
    CHECK(read("extensions").contains("recommendations"));
    CHECK(read("settings").contains("C_Cpp.default.compileCommands"));

    std::map<std::string, std::string> commandsByLabel;
    const nlohmann::json tasks = read("tasks");
    for (const nlohmann::json& task : tasks.at("tasks")) {
        const test::Outcome dryRun = scratch.shell("make -n " + task["args"][0].get<std::string>());
        CHECK_EQUAL(0, dryRun.status);
        commandsByLabel[task["label"]] = dryRun.out;
    }
    const nlohmann::json launches = read("launch");
    for (const nlohmann::json& launch : launches.at("configurations")) {
        CHECK_CONTAINS(launch["program"].get<std::string>(), "/build/debug/");
        CHECK_CONTAINS(commandsByLabel[launch["preLaunchTask"]],
                       "--build build/debug --target game tests");
    }
}
#endif

#include "tests/support/support.h"

#include <nlohmann/json.hpp>

#include <sstream>

using nlohmann::json;

namespace {

std::string toolCall(const std::string& name, const json& arguments = json::object()) {
    return json({{"jsonrpc", "2.0"},
                 {"id", 1},
                 {"method", "tools/call"},
                 {"params", {{"name", name}, {"arguments", arguments}}}})
        .dump();
}

std::vector<json> converse(const test::Scratch& scratch, const std::vector<std::string>& lines,
                           const std::string& flags = "harbor --headless") {
    std::string text;
    for (const std::string& line : lines) text += line + "\n";
    scratch.write("in", text);
    const test::Outcome outcome =
        scratch.shell("SDL_VIDEODRIVER=offscreen \"$POP\" --mcp <in " + flags);
    CPPUNIT_ASSERT_EQUAL_MESSAGE(outcome.errors, 0, outcome.status);
    std::vector<json> replies;
    std::istringstream out(outcome.out);
    for (std::string line; std::getline(out, line);) replies.push_back(json::parse(line));
    return replies;
}

json answerOf(const json& reply) {
    CPPUNIT_ASSERT_MESSAGE(reply.dump(), reply.at("result").at("isError") == false);
    return json::parse(reply["result"]["content"][0]["text"].get<std::string>());
}

} // namespace

POP_TEST(Mcp, greetsListsItsToolsAndSendsAPicture) {
    const test::Scratch scratch;
    const auto replies = converse(
        scratch,
        {R"({"jsonrpc":"2.0","id":"a","method":"initialize","params":{"protocolVersion":"2025-06-18"}})",
         R"({"jsonrpc":"2.0","method":"notifications/initialized"})", "\r",
         R"({"jsonrpc":"2.0","id":2,"method":"tools/list"})", toolCall("view_frame")},
        "harbor --headless --size 64x48 --screenshot s.png");
    CHECK(replies.size() == 3 && replies[0]["id"] == "a" &&
          replies[0]["result"]["protocolVersion"] == "2025-06-18");
    CHECK_EQUAL(4, replies[1]["result"]["tools"].size());
    for (const json& tool : replies[1]["result"]["tools"])
        CHECK(tool["inputSchema"]["type"] == "object");
    scratch.write("b", replies[2]["result"]["content"][0]["data"].get<std::string>());
    CHECK_EQUAL(0, scratch.shell("base64 -d b | cmp - s.png").status);
}

POP_TEST(Mcp, answersEachBadMessageAndGoesOn) {
    const test::Scratch scratch;
    const auto replies = converse(
        scratch,
        {"{nope", "\xFF\xFE", "[]", std::string(3 << 20, 'x'), std::string(500000, '['),
         R"({"jsonrpc":"2.0","id":{},"method":"ping"})",
         R"({"jsonrpc":"2.0","id":1,"method":"fly"})",
         R"({"jsonrpc":"2.0","id":1,"method":"tools/call"})", toolCall("fly"),
         toolCall("view", {{"camera", "tpo"}, {"x", 9}}), toolCall("view", {{"x", "9"}}),
         toolCall("view", {{"yaw", 9}}), toolCall("view", {{"y", 1e30}}),
         toolCall("press_keys", {{"keys", {"W", "Lfet"}}}),
         toolCall("press_keys", {{"keys", {"W"}}, {"duration_ms", -1}}), toolCall("get_state")});
    std::size_t index = 0;
    for (const int code : {-32700, -32700, -32600, -32600, -32600, -32600, -32601, -32602, -32602})
        CHECK_EQUAL(code, replies.at(index++)["error"]["code"].get<int>());
    for (const char* text : {"third, top", "must be a number", "yaw_deg", "must be a number",
                             "Did you mean \"Left\"", "duration_ms"}) {
        CHECK(replies.at(index)["result"]["isError"] == true);
        CHECK_CONTAINS(replies[index++]["result"]["content"][0]["text"].get<std::string>(), text);
    }
    const json state = answerOf(replies.at(index));
    CHECK(state["tick"] == 0 && state["view"]["x"] == 0 && state["view"]["camera"] == "third");
}

POP_TEST(Mcp, posesEveryKindOfCameraAndItsReplyRestoresTheView) {
    const test::Scratch scratch;
    for (const char* camera :
         {"third", "top", "first", "spectator", "door", "viewer", "inspection"}) {
        const std::string game =
            std::string(camera) == "inspection" ? "inspect --headless" : "harbor --headless";
        const auto pose = [&](int amount) {
            return toolCall("view", {{"camera", camera},
                                     {"x", -amount},
                                     {"yaw_deg", amount},
                                     {"pitch_deg", -amount},
                                     {"eye", {amount, 20, 3}},
                                     {"distance", 2 * amount}});
        };
        const auto first =
            converse(scratch,
                     {pose(12), toolCall("get_state"),
                      toolCall("press_keys", {{"keys", json::array()}}), toolCall("get_state")},
                     game);
        const json state = answerOf(first.at(1));
        POP_ASSERT_NEAR(std::string(camera) == "top" ? -90 : -12,
                        state["rotation_deg"]["pitch"].get<double>(), 0.001);
        const auto second = converse(scratch,
                                     {pose(25), toolCall("get_state"),
                                      toolCall("view", answerOf(first[0])), toolCall("get_state")},
                                     game);
        CHECK(answerOf(second.at(1))["position"] != state["position"]);
        for (const json& later : {answerOf(second.at(3)), answerOf(first.at(3))}) {
            for (const int axis : {0, 1, 2})
                CHECK_NEAR(state["position"][axis].get<double>(),
                           later["position"][axis].get<double>());
            CHECK_NEAR(state["rotation_deg"]["yaw"].get<double>(),
                       later["rotation_deg"]["yaw"].get<double>());
        }
    }
}

POP_TEST(Mcp, timeMovesOnlyForKeysAndTheRunReplays) {
    const test::Scratch scratch;
    const std::vector lines = {toolCall("view", {{"x", 4}, {"yaw_deg", 180}}),
                               toolCall("press_keys", {{"keys", {"w"}}, {"duration_ms", 500}}),
                               toolCall("view", {{"camera", "top"}})};
    const auto replies = converse(scratch, lines, "harbor --headless --record r");
    const json walked = answerOf(replies.at(1));
    CHECK(walked["tick"] == 30 && walked["view"]["x"] > 3.99);
    CHECK_NEAR(-30.5, walked["view"]["z"].get<double>());
    CHECK_CONTAINS(scratch.pop("--headless --replay r").errors, "verified: 30 ticks");
    CHECK_NEAR(
        -30.5,
        answerOf(converse(scratch, lines, "harbor --size 64x48").at(1))["view"]["z"].get<double>());
}

POP_TEST(Mcp, typesTextAndHearsThatTheGameHasQuit) {
    const test::Scratch scratch;
    std::string requests;
    for (const char* key : {"G", "K", "Enter", "Enter", "Escape", "Up", "Enter"})
        requests +=
            toolCall("press_keys",
                     {{"keys", {key}}, {"text", key[0] == 'E' ? "Zoë" : ""}, {"duration_ms", 50}}) +
            "\n";
    scratch.write(
        "in", requests + toolCall("press_keys", {{"keys", json::array()}, {"text", "a\n"}}) + "\n");
    const test::Outcome outcome = scratch.shell("\"$BUILD/bin/scoring\" --headless --mcp <in");
    CHECK_CONTAINS(outcome.out, R"(\"quit\":true)");
    CHECK_CONTAINS(outcome.out, "text must be a string with no line break");
    CHECK_EQUAL("Zoë has 10\n", scratch.shell("\"$BUILD/bin/scoring\" --headless").out);
}

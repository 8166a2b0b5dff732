// The server against the specification: versions, batches, cancellation and errors.
#include "tests/support/support.h"

#include <nlohmann/json.hpp>
#include <sstream>

using nlohmann::json;

namespace {

std::string request(const json& id, const std::string& method,
                    const json& params = json::object()) {
    return json({{"jsonrpc", "2.0"}, {"id", id}, {"method", method}, {"params", params}}).dump();
}

std::string call(const json& id, const std::string& tool, const json& arguments) {
    return request(id, "tools/call", {{"name", tool}, {"arguments", arguments}});
}

json meta(const std::string& version) {
    return {{"_meta",
             {{"io.modelcontextprotocol/protocolVersion", version},
              {"io.modelcontextprotocol/clientCapabilities", json::object()}}}};
}

std::vector<json> repliesIn(const std::string& text) {
    std::vector<json> replies;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) replies.push_back(json::parse(line));
    return replies;
}

/// The command reads the lines from the file `in`.
test::Outcome serve(const std::vector<std::string>& lines, const std::string& command) {
    const test::Scratch scratch;
    std::string text;
    for (const std::string& line : lines) text += line + "\n";
    scratch.write("in", text);
    return scratch.shell(command);
}

std::vector<json> repliesTo(const std::vector<std::string>& lines) {
    const test::Outcome outcome = serve(lines, "cat in | \"$POP\" stub --headless --mcp");
    CPPUNIT_ASSERT_EQUAL_MESSAGE(outcome.errors, 0, outcome.status);
    return repliesIn(outcome.out);
}

json contentOf(const json& reply) {
    return json::parse(reply.at("result").at("content").at(0).at("text").get<std::string>());
}

const json longPress = {{"keys", {"Left"}}, {"duration_ms", 600000}};

} // namespace

POP_TEST(McpProtocol, agreesOnlyToAVersionThatItKnows) {
    const auto replies = repliesTo({request(1, "initialize", {{"protocolVersion", "banana"}}),
                                    request(2, "initialize", {{"protocolVersion", "2024-11-05"}}),
                                    request(3, "tools/list", meta("1900-01-01"))});
    CHECK(replies.at(0)["result"]["protocolVersion"] == "2025-11-25");
    CHECK(replies.at(1)["result"]["protocolVersion"] == "2024-11-05");
    const json error = replies.at(2).at("error");
    CHECK(error["code"] == -32022 && error["data"]["requested"] == "1900-01-01" &&
          error["data"]["supported"][0] == "2026-07-28");
}

POP_TEST(McpProtocol, theNewestVersionNeedsNoGreeting) {
    json lacking = meta("2026-07-28");
    lacking["_meta"].erase("io.modelcontextprotocol/clientCapabilities");
    const auto replies = repliesTo({request(1, "server/discover", meta("2026-07-28")),
                                    request(2, "tools/list", meta("2026-07-28")),
                                    request(3, "tools/list", lacking)});
    CHECK(replies.at(0).at("result").at("supportedVersions").size() == 5);
    for (const int index : {0, 1}) {
        json result = replies.at(index).at("result");
        CHECK(result["resultType"] == "complete" && result["ttlMs"] > 0 &&
              result["cacheScope"] == "public" &&
              result["_meta"]["io.modelcontextprotocol/serverInfo"]["name"] == "popkit");
    }
    CHECK(replies.at(2).at("error")["code"] == -32602);
}

POP_TEST(McpProtocol, takesBatchesInTheOneVersionThatHasThem) {
    const std::string notice = R"({"jsonrpc":"2.0","method":"notifications/initialized"})";
    const std::string batch = "[" + call(2, "press_keys", {{"keys", {"W"}}}) + "," + notice +
                              ",7," + call(3, "get_state", {{"critters", false}}) + "]";
    const auto replies = repliesTo(
        {request(1, "initialize", {{"protocolVersion", "2025-03-26"}}), "[" + notice + "]", batch});
    CHECK(replies.size() == 2 && replies[1].size() == 3);
    CHECK(replies[1][0].at("error")["code"] == -32600 && replies[1][1].at("id") == 2);
    CHECK(contentOf(replies[1][2])["tick"] == 7 && !contentOf(replies[1][2]).contains("critters"));
    CHECK(repliesTo({request(1, "initialize", {{"protocolVersion", "2025-06-18"}}), batch})
              .at(1)
              .at("error")["code"] == -32600);
}

POP_TEST(McpProtocol, hearsAPingAndACancellationDuringALongPress) {
    const test::Outcome outcome =
        serve({call(1, "press_keys", longPress), request(2, "ping"), call(3, "get_state", {}),
               R"({"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":1}})"},
              "SDL_VIDEODRIVER=offscreen timeout 20 \"$POP\" stub --size 64x64 --mcp <in");
    const auto replies = repliesIn(outcome.out);
    CHECK(outcome.status == 0 && replies.size() == 2);
    CHECK(replies[0].at("id") == 2 && replies[1].at("id") == 3 &&
          contentOf(replies[1])["tick"] < 1000);
}

POP_TEST(McpProtocol, endsWhenItsClientLeavesDuringALongPress) {
    const test::Outcome outcome =
        serve({call(1, "press_keys", longPress), request(2, "ping")},
              "{ cat in; for look in $(seq 100); do [ -s out ] || sleep 0.1; done; sleep 0.5; } |"
              "SDL_VIDEODRIVER=offscreen timeout -s KILL 20 \"$POP\" stub --size 64x64 --mcp >out "
              "&& cat out");
    CHECK(outcome.status == 0 && repliesIn(outcome.out).size() == 1);
}

POP_TEST(McpProtocol, repliesWithTheErrorWhenTheGameThrows) {
    const test::Outcome outcome =
        serve({call(1, "press_keys", longPress)},
              "FAULT='throw in listen' \"$BUILD/bin/faulty\" --headless --mcp <in");
    const json result = repliesIn(outcome.out).at(0).at("result");
    CHECK(outcome.status == 1 && result["isError"] == true);
    CHECK_CONTAINS(result["content"][0]["text"].get<std::string>(),
                   "out of fuel\nIt was in tick 5");
}

POP_TEST(McpProtocol, readsNumbersAndTextAsJsonHasThem) {
    const auto replies =
        repliesTo({request(1798349892.25, "ping"), call(2, "view", {{"x", 1e308}}),
                   request(3, "ping", {{"note", std::string(2000, ':') + std::string(2000, '[')}}),
                   call(4, "fly", {}), R"({"jsonrpc":"2.0","id":null,"method":"ping"})"});
    CHECK_EQUAL(1798349892.25, replies.at(0).at("id").get<double>());
    CHECK_CONTAINS(replies.at(1).dump(), "x must be a number from");
    CHECK(replies.at(2).at("result").empty());
    CHECK(replies.at(3).at("error")["code"] == -32602 &&
          replies.at(4).at("error")["code"] == -32600);
}

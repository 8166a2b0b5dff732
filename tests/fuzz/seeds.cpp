// Sound inputs, for the fuzzer to damage.
#include "framework/base/internal/files.h"
#include "framework/document/internal/replays/fingerprint.h"
#include "framework/document/internal/replays/replayformat.h"
#include "framework/document/internal/saves/save.h"
#include "framework/input/internal/script.h"
#include "games/samples.h"
#include "tests/fuzz/targets.h"
#include "tests/support/md2file.h"
#include "tests/support/menagerie.h"

namespace fuzz {
namespace {

using Kind = pop::Command::Kind;

std::string sourceFile(const std::string& path) {
    return pop::readFile(POPKIT_SOURCE "/" + path, 1);
}

std::string recordsOfSave(CPopDoc& doc) {
    pop::InputQueue queue;
    queue.down(VK_SPACE);
    for (int tick = 0; tick < 8; ++tick) doc.tick(queue.take());
    const std::string file = pop::encodeSave(doc, queue);
    std::string_view rest = std::string_view(file).substr(pop::replayformat::file.heading().size());
    std::string records;
    while (const auto record = pop::takeRecord(rest, pop::saveFile.version))
        records.append(records.empty() ? std::string(*record) : withWholeWords(*record))
            .append(rest.empty() ? "" : recordBreak);
    return records;
}

std::string recordsOfReplay(const std::string& game, const std::vector<pop::Command>& commands) {
    std::string records(1, static_cast<char>(pop::replayformat::Record::start));
    pop::replayformat::encodeLaunch(records, {.name = game, .stored = {{"best", 7}}});
    pop::Script script(
        "pointer 400 300\ntap LButton\nlook 3 4\nwheel 1\nstick 0 1 0\nhold Up+Space 3", "");
    pop::InputQueue queue;
    for (const pop::Command& command : commands) queue.add(command);
    while (script.feed(queue)) {
        records.append(recordBreak).append(1, static_cast<char>(pop::replayformat::Record::tick));
        pop::FingerprintCodec().encode(records, {0, {{1, {2, 3}}}});
        pop::replayformat::encodeInput(records, queue.take(), {});
    }
    return records;
}

} // namespace

std::vector<std::string> saveSeeds() {
    const pop::LogCapture quiet;
    CPopDoc menagerie;
    test::addMenagerie(*menagerie.pgame());
    std::vector<std::string> seeds = {recordsOfSave(menagerie),
                                      sourceFile("tests/document/version1.popsave")};
    for (const pop::GameEntry& game : sampleGames()) {
        CPopDoc doc(game.make, {.name = game.name});
        doc.pgame()->setSeedcount(game.name == "flock" ? 0 : 2);
        seeds.push_back(recordsOfSave(doc));
    }
    return seeds;
}

std::vector<std::string> replaySeeds() {
    std::vector<std::string> seeds = {
        sourceFile("tests/document/version1.replay"),
        recordsOfReplay("", {{Kind::edit, 2, 0, "velocity 1 2 0"},
                             {Kind::edit, 2, 7, "_intensity 3"},
                             {Kind::critterListener, 3, 0, "cListenerCar"},
                             {Kind::bulletClass, 0, 0, "cCritterBulletRubber"},
                             {Kind::stored, 0, 0, "9 best"},
                             {Kind::poseView, 0, 0, R"({"eye": [1, 2, 9], "yaw_deg": 5})"}})};
    for (const char* game :
         {"spacewar", "picknpop", "airhockey", "worms", "stub3d", "racer", "harbor"})
        seeds.push_back(recordsOfReplay(game, {{Kind::split, 2},
                                               {Kind::viewMode, 2},
                                               {Kind::resize, 640, 480},
                                               {Kind::seedcount, 3}}));
    return seeds;
}

std::vector<std::string> scriptSeeds() {
    return {sourceFile("games/inspect/demo.txt"),
            "hold Ctrl+Left 30 # a\r\nwait 1.5s\ntap page up\nstick 0 0.5 -1\nlook 12 -4",
            std::string("\xFF\xFEu\0p\0 \0W\0", 10)};
}

std::vector<std::string> bindingsSeeds() {
    return {sourceFile("tests/app/version1.bindings"),
            "\xEF\xBB\xBFVK_I=up\r\nPad A presses Enter\n==none"};
}

std::vector<std::string> md2Seeds() {
    return {test::md2File()};
}

std::vector<std::string> mcpSeeds() {
    const auto call = [](const std::string& tool, const std::string& arguments) {
        return R"({"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":")" + tool +
               R"(","arguments":)" + arguments + "}}\n";
    };
    std::vector<std::string> seeds = {
        R"({"jsonrpc":"2.0","id":"a","method":"initialize","params":{"protocolVersion":"1"}})",
        R"({"jsonrpc":"2.0","id":2,"method":"tools/list"})",
        R"({"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-03-26"}}
           [{"jsonrpc":"2.0","id":2,"method":"ping"},{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":2}}])",
        R"({"jsonrpc":"2.0","id":1,"method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}})",
        call("get_state", "{}") + call("view_frame", "null")};
    for (const std::string camera : {"orbit", "map", "fixed", "eyes", "inspect", "viewer"})
        seeds.push_back(
            call("view",
                 R"({"camera":")" + camera +
                     R"(","x":1,"yaw_deg":30,"pitch_deg":-9,"distance":5e1,"eye":[1,2,3]})") +
            call("press_keys", R"({"keys":["Ctrl+Left","W"],"duration_ms":30})"));
    return seeds;
}

} // namespace fuzz

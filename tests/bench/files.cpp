// How the time and the memory that it takes to read a file grow with its size.
#include "framework/base/internal/files.h"
#include "framework/assets/internal/keyframedmesh.h"
#include "framework/base/error.h"
#include "framework/document/internal/replays/replay.h"
#include "framework/document/internal/saves/save.h"
#include "framework/input/internal/script.h"
#include "framework/mcp/server.h"
#include "framework/platform/bindings.h"
#include "tests/bench/race.h"
#include "tests/bench/tables.h"
#include "tests/support/allocations.h"
#include "tests/support/md2file.h"

#include <filesystem>
#include <fmt/format.h>

namespace bench {
namespace {

struct Format {
    const char* name;
    int usualCount;
    std::string (*make)(int count);
    void (*read)(const std::string& bytes);
};

std::string repeated(std::string_view line, int count) {
    std::string text;
    while (count-- > 0) text += line;
    return text;
}

std::string saveWith(int critters) {
    CPopDoc doc;
    doc.pgame()->setSeedcount(critters);
    return pop::encodeSave(doc, {});
}

std::string replayWith(int ticks) {
    const std::string path =
        std::filesystem::path(POPKIT_PROGRAM).replace_filename("bench.replay").string();
    pop::ReplayWriter writer(path, {});
    pop::Input input;
    input.keys = {{VK_LEFT, true}};
    while (ticks-- > 0) writer.addTick(input, {});
    return pop::readFile(path, 100);
}

std::string mcpMessageWith(int keys) {
    return R"({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "press_keys", )"
           R"("arguments": {"keys": [)" +
           repeated(R"("Ctrl+Left", )", keys) + R"("W"]}}})";
}

void readMcpMessage(const std::string& line) {
    static pop::Session session({.mcp = true, .headless = true}, {{"game", pop::makeGame<cGame>}});
    pop::McpServer server(session, nullptr, stderr);
    server.answer(line);
    if (!server.needsTicks()) pop::fail("The benchmark's MCP message was refused.");
}

} // namespace

void readingFiles() {
    const std::array<Format, 6> formats = {
        {{"save, critters", 1000, saveWith,
          [](const std::string& bytes) { const CPopDoc doc(nullptr, {.save = bytes}); }},
         {"replay, ticks", 36'000, replayWith,
          [](const std::string& bytes) { const pop::ReplayReader replay(bytes, ""); }},
         {"script, lines", 1000, [](int lines) { return repeated("hold Ctrl+Left 30\n", lines); },
          [](const std::string& bytes) { const pop::Script script(bytes, ""); }},
         {"bindings, lines", 100, [](int lines) { return repeated("I presses Up\n", lines); },
          [](const std::string& bytes) { const pop::Bindings bindings(bytes, ""); }},
         {"MD2, frames", 200, test::md2File,
          [](const std::string& bytes) { pop::decodeMd2(bytes, ""); }},
         {"MCP, keys", 100, mcpMessageWith, readMcpMessage}}};

    fmt::print("\nReading a file of ten times the usual size\n");
    for (const Format& format : formats) {
        std::vector<Runner> runners;
        std::vector<double> allocated;
        for (const int count : {format.usualCount, 10 * format.usualCount}) {
            runners.push_back({"", [&format, bytes = format.make(count)] { format.read(bytes); }});
            runners.back().step();
            const std::int64_t before = test::allocatedBytes();
            runners.back().step();
            allocated.push_back(test::allocatedBytes() - before);
        }
        const std::vector<double> times =
            medianTimes(runners, {.warmUp = 1, .rounds = 5, .steps = 3});
        fmt::print("  {:<16}{:>7}{:>9.3f} ms, then {:>5.1f}x the time and {:>5.1f}x the memory\n",
                   format.name, format.usualCount, times[0], times[1] / times[0],
                   allocated[1] / allocated[0]);
    }
}

} // namespace bench

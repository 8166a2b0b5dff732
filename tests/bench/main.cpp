// popkit_bench [TABLE]: prints one table, or all of them.
#include "tests/bench/tables.h"

#include <array>
#include <cstdio>
#include <fmt/format.h>
#include <string_view>

int main(int argc, char** argv) {
    struct Table {
        std::string_view name;
        void (*print)();
    };
    // Memory is first, since the pools keep what the other tables have used.
    constexpr std::array<Table, 18> tables = {{{"memory", bench::memory},
                                               {"swarm2d", bench::flatSwarm},
                                               {"large", bench::largeSwarm},
                                               {"swarm3d", bench::deepSwarm},
                                               {"harder", bench::harderScenes},
                                               {"subclasses", bench::subclasses},
                                               {"partners", bench::everyPartner},
                                               {"growth", bench::growth},
                                               {"scenery", bench::sceneryWalkers},
                                               {"drawing", bench::crowdDrawing},
                                               {"characters", bench::characters},
                                               {"samples", bench::sampleFrames},
                                               {"files", bench::readingFiles},
                                               {"marking", bench::marking},
                                               {"levels", bench::levels},
                                               {"window", bench::windowTick},
                                               {"saving", bench::saving},
                                               {"rewind", bench::rewinding}}};
    bool anyPrinted = false;
    for (const Table& table : tables) {
        if (argc > 1 && table.name != argv[1]) continue;
        table.print();
        std::fflush(stdout);
        anyPrinted = true;
    }
    if (anyPrinted) return 0;
    fmt::print(stderr, "There is no table called \"{}\". The tables are:\n", argv[1]);
    for (const Table& table : tables) fmt::print(stderr, "  {}\n", table.name);
    return 2;
}

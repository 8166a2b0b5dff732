#include "framework/app/run.h"

#include "framework/app/internal/commandline.h"
#include "framework/app/internal/program.h"
#include "framework/base/internal/exitstatus.h"

#include <fmt/core.h>

int pop::run(int argc, const char* const* argv, const std::vector<GameEntry>& games) {
    return exitStatusOf([&] {
        const std::optional<Options> options = parseOptions(argc, argv);
        if (options && options->list) {
            for (const GameEntry& game : games) fmt::print("{}\n", game.name);
        } else if (options) {
            Program program(*options, games);
            for (double seconds = 0; program.frame(seconds);) seconds = program.waitForNextFrame();
        }
        return 0;
    });
}

#include "framework/app/run.h"

#include "framework/app/internal/commandline.h"
#include "framework/app/internal/program.h"
#include "framework/base/internal/exitstatus.h"
#include "framework/platform/browser.h"

#include <fmt/format.h>

namespace pop {

namespace {

void runInPage(const Options& options, const std::vector<GameEntry>& games) {
    const auto program = std::make_shared<Program>(options, games);
    browser::runFrames([program](double seconds) {
        bool goesOn = false;
        exitStatusOf([&] {
            goesOn = program->frame(seconds);
            return 0;
        });
        return goesOn;
    });
}

void runOnDesktop(const Options& options, const std::vector<GameEntry>& games) {
    // Someone who starts a game with a double click wants no console, but must still see an error.
    const bool hasNoTerminal = !options.headless && system::closeOwnConsole();
    try {
        Program program(options, games);
        for (double seconds = 0; program.frame(seconds);) seconds = program.waitForNextFrame();
    } catch (const std::exception& error) {
        if (hasNoTerminal)
            SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Popkit", error.what(), nullptr);
        throw;
    }
}

} // namespace

int run(int argc, const char* const* argv, const std::vector<GameEntry>& games) {
    return exitStatusOf([&] {
        const std::optional<Options> options = parseOptions(argc, argv);
        if (options && options->list) {
            for (const GameEntry& game : games) fmt::print("{}\n", game.name);
        } else if (options) {
            browser::isPage() ? runInPage(*options, games) : runOnDesktop(*options, games);
        }
        return 0;
    });
}

} // namespace pop

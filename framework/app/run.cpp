#include "framework/app/run.h"

#include "framework/app/internal/gamewindow.h"
#include "framework/base/error.h"
#include "framework/base/log.h"

#include <fmt/core.h>

namespace pop {

namespace {

void playHeadless(Session& session) {
    while (session.tick()) {
    }
    session.finish();
    if (session.options().screenshot.empty()) return;
    const GlWindow context = GlWindow::offscreen();
    Renderer renderer;
    renderer.draw(session.doc(), 1);
    writePng(renderer.readPixels(), session.options().screenshot);
}

void play(const Options& options, const std::vector<GameEntry>& games) {
    if (options.list) {
        for (const GameEntry& game : games) fmt::print("{}\n", game.name);
        return;
    }
    Session session(options, games);
    if (options.headless)
        playHeadless(session);
    else
        GameWindow(session).run();
}

} // namespace

int run(int argc, const char* const* argv, const std::vector<GameEntry>& games) {
    try {
        if (const std::optional<Options> options = parseOptions(argc, argv)) play(*options, games);
        return 0;
    } catch (const InputError& error) {
        log(fmt::format("error: {}", error.what()));
        return 2;
    } catch (const std::exception& error) {
        log(fmt::format("error: {}", error.what()));
        return 1;
    }
}

} // namespace pop

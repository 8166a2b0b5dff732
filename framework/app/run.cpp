#include "framework/app/run.h"

#include "framework/app/internal/gallery.h"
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

void playInWindow(const Options& options, const std::vector<GameEntry>& games) {
    // The first game is set up before the window opens, so that a bad file is reported plainly.
    std::optional<Session> session;
    if (games.size() < 2 || !options.leavesGameOpen()) session.emplace(options, games);
    Console console(session ? GameWindow::titleFor(*session) : "Popkit",
                    session ? session->doc().size() : options.size.value_or(Launch().size));
    Gallery gallery(console, games);
    while (true) {
        if (session) GameWindow(console, *session).run();
        session.reset();
        std::optional<std::string> name = std::exchange(console.settings.nextGame, std::nullopt);
        if (!name || name->empty()) name = gallery.choose();
        if (!name) return;
        session.emplace(options.forNextGame(*name), games);
    }
}

void play(const Options& options, const std::vector<GameEntry>& games) {
    if (options.list) {
        for (const GameEntry& game : games) fmt::print("{}\n", game.name);
        return;
    }
    if (!options.headless) return playInWindow(options, games);
    Session session(options, games);
    playHeadless(session);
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

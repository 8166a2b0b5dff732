#include "framework/app/run.h"

#include "framework/app/internal/crashreport.h"
#include "framework/app/internal/gallery.h"
#include "framework/app/internal/gamewindow.h"
#include "framework/base/error.h"
#include "framework/base/internal/exitstatus.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/system/system.h"
#include "framework/base/log.h"

#include <filesystem>
#include <fmt/core.h>

namespace pop {

namespace {

void playHeadless(Session& session, std::FILE* mcpOutput) {
    struct Studio {
        GlWindow context = GlWindow::offscreen();
        Renderer renderer;
    };
    std::unique_ptr<Studio> studio; // OpenGL is started only if a picture is asked for
    const auto takePicture = [&] {
        if (!studio) studio = std::make_unique<Studio>();
        studio->renderer.draw(session.doc(), 1);
        return studio->renderer.readPixels();
    };

    if (mcpOutput) {
        for (McpServer server(session, takePicture, mcpOutput);
             server.serve(true) && session.tick();)
            server.afterTick();
    } else {
        const std::filesystem::path frames = session.options().frames;
        std::error_code error; // writing the first frame reports it
        if (!frames.empty()) std::filesystem::create_directories(frames, error);
        for (std::int64_t shown = session.doc().tickCount(), count = 0; session.tick();)
            if (!frames.empty() &&
                std::exchange(shown, session.doc().tickCount()) != session.doc().tickCount())
                writePng(takePicture(), (frames / fmt::format("{:06}.png", ++count)).string());
    }
    session.finish();
    if (!session.options().screenshot.empty())
        writePng(takePicture(), session.options().screenshot);
}

void playInWindow(const Options& options, const std::vector<GameEntry>& games,
                  std::FILE* mcpOutput) {
    // The first game is set up before the window opens, so that a bad file is reported plainly.
    std::optional<Session> session;
    if (games.size() < 2 || !options.leavesGameOpen()) session.emplace(options, games);
    Console console(session ? GameWindow::titleFor(*session) : "Popkit",
                    session ? session->doc().size() : options.size.value_or(Launch().size));
    Gallery gallery(console, games);
    while (true) {
        if (session) GameWindow(console, *session, mcpOutput).run();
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
    const CrashReport crashReport;
    std::FILE* const mcpOutput = options.mcp ? system::takeOverStandardOutput() : nullptr;
    if (!options.headless) return playInWindow(options, games, mcpOutput);
    Session session(options, games);
    playHeadless(session, mcpOutput);
}

} // namespace

int run(int argc, const char* const* argv, const std::vector<GameEntry>& games) {
    return exitStatusOf([&] {
        if (const std::optional<Options> options = parseOptions(argc, argv)) play(*options, games);
        return 0;
    });
}

} // namespace pop

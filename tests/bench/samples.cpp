// Each sample's frame time while it plays its demo, and the time from its start to a first frame.
#include "games/samples.h"

#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/input/internal/script.h"
#include "framework/platform/glwindow.h"
#include "framework/render/renderer.h"
#include "tests/bench/race.h"
#include "tests/bench/tables.h"

#include <cstdlib>
#include <filesystem>
#include <fmt/format.h>

namespace bench {

namespace {

double frameMilliseconds(const pop::GameEntry& game, pop::Renderer& renderer) {
    const std::string path = fmt::format("{}/games/{}/demo.txt", POPKIT_SOURCE, game.name);
    pop::Script demo(pop::readFile(path, 1), path);
    pop::InputQueue queue;
    CPopDoc doc(game.make);
    const auto frame = [&] {
        demo.feed(queue);
        doc.tick(queue.take());
        renderer.draw(doc, 0.5f);
        glFinish();
    };
    return medianTimes({{game.name, frame}}).front();
}

/// A whole run of the program: it starts, draws one frame, writes that as a PNG file, and ends.
double startMilliseconds(const pop::GameEntry& game) {
    const std::string picture =
        std::filesystem::path(POPKIT_PROGRAM).replace_filename("first-frame.png").string();
    const std::string command = fmt::format(R"("{}" {} --headless --ticks 1 --screenshot "{}")",
                                            POPKIT_PROGRAM, game.name, picture);
    const auto run = [&] {
        if (std::system(command.c_str()) != 0) throw pop::Error("This failed: " + command);
    };
    return medianTimes({{game.name, run}}, {.warmUp = 1, .rounds = 5, .steps = 1}).front();
}

} // namespace

void sampleFrames() {
    const pop::GlWindow window = pop::GlWindow::offscreen();
    pop::Renderer renderer;
    fmt::print("\nThe samples at 800x600 on {}\n  {:<14}{:>20}{:>24}\n",
               reinterpret_cast<const char*>(glGetString(GL_RENDERER)), "", "a tick and a frame",
               "start to first frame");
    for (const pop::GameEntry& game : sampleGames()) {
        const double frame = frameMilliseconds(game, renderer);
        fmt::print("  {:<14}{:>17.1f} ms{:>21.0f} ms\n", game.name, frame, startMilliseconds(game));
    }
}

} // namespace bench

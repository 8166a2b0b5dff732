#include "framework/app/internal/program.h"

#include "framework/app/internal/packing.h"
#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/system/system.h"
#include "framework/base/log.h"
#include "framework/document/internal/replays/replayformat.h"
#include "framework/document/internal/saves/save.h"

#include <fmt/format.h>

namespace pop {

namespace {

/// True if something says what to play, or asks for a result.
bool wantsAGame(const Options& o) {
    return o.headless || o.mcp || o.resume || o.ticks ||
           !(o.game + o.script + o.record + o.replay + o.save + o.load + o.screenshot + o.state)
                .empty();
}

/// For another game in the same window: the ways of looking, and none of the files.
Options optionsForNextGame(const Options& first, const std::string& name) {
    return {.program = first.program,
            .invocation = first.invocation,
            .game = name,
            .seed = first.seed,
            .view = first.view,
            .size = first.size};
}

} // namespace

Program::Program(const Options& options, std::vector<GameEntry> games)
    : _options(options), _games(std::move(games)) {
    std::FILE* const mcpOutput = options.mcp ? system::takeOverStandardOutput() : nullptr;
    // The first game is set up before the window opens, so that a bad file is reported plainly.
    if (_games.size() < 2 || wantsAGame(options))
        _session = std::make_unique<Session>(options, _games);
    if (mcpOutput)
        _server = std::make_unique<McpServer>(
            *_session, [this] { return takePicture(); }, mcpOutput);
    if (options.headless) return;

    const CPoint picture = _session ? _session->doc().size() : options.size.value_or(Launch().size);
    const Packing& packing = Packing::ofProgram();
    _devices.emplace(_session ? GameWindow::titleFor(*_session) : packing.programTitle(),
                     picture + CPoint(0, packing.keepsMenus ? 2 * WindowUi::barHeight : 0));
    if (const std::optional<Image> icon = packing.icon()) _devices->setIcon(*icon);
    _ui.emplace(_devices->window, _devices->density());
    _ui->settings.hasMenus = packing.keepsMenus;
    _gallery.emplace(*_devices, _ui->settings, _games);
    if (_session) _gameWindow.emplace(*_devices, *_ui, *_session, _server.get());
}

bool Program::frame(double seconds) {
    try {
        return _devices ? windowFrame(seconds) : headlessFrame();
    } catch (const std::exception& error) {
        if (_server) _server->failAll(error.what());
        throw;
    }
}

bool Program::windowFrame(double seconds) {
    WindowSettings& settings = _ui->settings;
    _gameWindow ? _gameWindow->frame(seconds) : _gallery->frame();
    if (_session && _session->hasQuit() && !_server) followQuit();
    if (Watchdog::takeStopRequest()) settings.quitting = true;
    if (settings.quitting) {
        if (_session) endGame();
        return false;
    }
    if (const auto path = std::exchange(settings.droppedFile, std::nullopt)) openDroppedFile(*path);
    if (const auto name = std::exchange(settings.nextGame, std::nullopt)) {
        switchTo(nullptr);
        if (!name->empty())
            switchTo(std::make_unique<Session>(optionsForNextGame(_options, *name), _games));
        if (_games.size() > 1) browser::tell("showAddress", *name);
    }
    return true;
}

// A game goes back to the gallery that it came from. A page cannot close, so it starts afresh.
void Program::followQuit() {
    WindowSettings& settings = _ui->settings;
    if (_games.size() > 1 && (browser::isPage() || !wantsAGame(_options)))
        settings.nextGame = "";
    else if (browser::isPage())
        settings.nextGame = _games.front().name;
    settings.quitting = !settings.nextGame;
}

// A save or a replay starts its own game. Any other file is for the game that is running.
void Program::openDroppedFile(const std::string& path) {
    Options options{.program = _options.program, .invocation = _options.invocation};
    if (!_server && saveFile.isKindOf(path)) options.load = path;
    if (!_server && replayformat::file.isKindOf(path)) options.replay = path;
    if (!wantsAGame(options)) {
        if (_session) return _session->queue().add({.kind = Command::Kind::openFile, .data = path});
        return warn(path + " is neither a save nor a replay. Open a game, and drop it on that.");
    }
    std::unique_ptr<Session> next;
    try {
        if (_session) _session->keepStoredValues();
        next = std::make_unique<Session>(options, _games);
    } catch (const InputError& error) {
        if (_session) _session->doc().makeCurrent();
        activity.beginPhase(nullptr);
        return warn(error.what());
    }
    switchTo(std::move(next));
}

void Program::switchTo(std::unique_ptr<Session> next) {
    // A game that has stopped on an error has no results to write.
    if (_session && !_session->isBroken()) endGame();
    _gameWindow.reset();
    _session = std::move(next);
    if (!_session) return _devices->setTitle(Packing::ofProgram().programTitle());
    _session->doc().makeCurrent();
    _gameWindow.emplace(*_devices, *_ui, *_session, nullptr);
}

bool Program::headlessFrame() {
    const std::int64_t tickBefore = _session->doc().tickCount();
    if ((_server && !_server->serve(true)) || !_session->tick()) {
        endGame();
        return false;
    }
    if (_server) _server->afterTick();
    if (!_options.frames.empty() && _session->doc().tickCount() != tickBefore) {
        const std::string path = fmt::format("{}/{:06}.png", _options.frames, ++_framesWritten);
        makeFolderFor(path);
        writePng(takePicture(), path);
    }
    return true;
}

void Program::endGame() {
    _gameWindow.reset();
    _session->finish();
    if (const std::string& path = _session->options().screenshot; !path.empty())
        writePng(takePicture(), path);
    _server.reset();
    _session.reset();
}

Image Program::takePicture() {
    if (!_devices && !_offscreen) _offscreen.emplace();
    Renderer& renderer = _devices ? _devices->renderer : _offscreen->renderer;
    _session->whileDrawing([&] { renderer.draw(_session->doc(), 1); });
    if (_session->isBroken()) throw Error("There is no picture, because of the error above.");
    return renderer.readPixels();
}

} // namespace pop

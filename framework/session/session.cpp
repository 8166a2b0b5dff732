#include "framework/session/session.h"

#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/typedtext.h"
#include "framework/base/log.h"
#include "framework/core/internal/world.h"
#include "framework/document/internal/inspection/state.h"
#include "framework/document/internal/saves/save.h"
#include "framework/session/userfolders.h"

#include <fmt/format.h>
#include <random>
#include <utility>

namespace pop {

namespace {

/// An empty name gives the first game.
const GameEntry& findGame(const std::vector<GameEntry>& games, const std::string& name) {
    if (games.empty()) throw Error("pop::run was given no game.");
    std::vector<std::string> names;
    for (const GameEntry& game : games) {
        if (name.empty() || CString(name).CompareNoCase(game.name) == 0) return game;
        names.push_back(game.name);
    }
    // A test's saves and replays name the game by its class.
    for (const GameEntry& game : games)
        if (name.starts_with("cGame") && className(*game.make()) == name) return game;
    throw InputError(
        fmt::format("This program has no game \"{}\". Did you mean \"{}\"? --list names them all.",
                    name, nearestWord(name, names)));
}

Launch launchFrom(const Options& options) {
    Launch launch{.view = options.view,
                  .started = options.headless || options.mcp || !options.script.empty(),
                  .name = options.game};
    if (options.seed || !options.headless)
        launch.seed = options.seed.value_or(std::random_device()());
    if (options.size) launch.size = *options.size;
    return launch;
}

Input timeless(const Command& command) {
    Input input;
    input.commands = {command};
    input.timeless = true;
    return input;
}

void checkAgainstReplay(const Options& options, const ReplayReader& replay) {
    const Launch& recorded = replay.launch();
    const auto refuseIf = [&](bool differs, const char* what) {
        if (differs)
            throw InputError(fmt::format(
                "{} was recorded with another {}. Leave that out: a replay has its own.",
                options.replay, what));
    };
    refuseIf(!options.game.empty() && CString(options.game).CompareNoCase(recorded.name) != 0,
             "game");
    refuseIf(options.seed && options.seed != recorded.seed, "--seed");
    refuseIf(options.view && options.view != recorded.view, "--view");
    refuseIf(options.size && options.size != recorded.size, "--size");
}

} // namespace

Session::Session(const Options& options, const std::vector<GameEntry>& games)
    : _options(options), _games(games) {
    if (!options.replay.empty()) {
        _replay = ReplayReader::fromFile(options.replay);
        checkAgainstReplay(options, *_replay);
        _replayIsOlder = _replay->launch().rules < Launch().rules;
    }
    std::optional<ReplayReader> lastRun;
    if (options.resume) lastRun = ReplayReader::fromFile(Recorder::lastRun(options));
    Launch launch = _replay ? _replay->launch() : lastRun ? lastRun->launch() : launchFrom(options);
    if (!options.load.empty()) {
        const Save saved = Save::fromFile(options.load);
        launch.save = saved.bytes;
        if (!options.game.empty() && CString(options.game).CompareNoCase(saved.gameName) != 0)
            throw InputError(fmt::format("{} is a save of {}, not of {}.", options.load,
                                         saved.gameName, options.game));
        launch.name = saved.gameName;
        _queue = saved.queue;
        if (!options.headless && options.script.empty()) _queue.releaseAll();
        if (options.size) _queue.add({Command::Kind::resize, options.size->x, options.size->y});
    }
    const GameEntry& game = findGame(games, launch.name);
    launch.name = game.name;
    if (!options.script.empty()) _script = Script::fromFile(options.script);
    for (const std::string& path :
         {options.record, options.save, options.screenshot, options.toTest})
        if (!path.empty()) checkWritable(path);
    if (!options.state.empty() && options.state != "-") checkWritable(options.state);
    if (!_replay && !lastRun) {
        const auto fileIn = [&](const std::string& folder) {
            return (dataFolder() / folder / (game.name + ".json")).string();
        };
        _stored.emplace(fileIn(programFolderName(options.program)), fileIn(options.program));
        launch.stored = _stored->values();
        launch.storedTexts = _stored->texts();
    }
    _makeGame = game.make;
    _doc = std::make_unique<CPopDoc>(_makeGame, launch);
    _timeline = Timeline(_doc->launch());
    if (_replay) _changedAssets = _replay->changedAssets(); // the game has added its folders by now
    for (const std::string& sentence : _changedAssets) warn(sentence);
    if (lastRun) resume(std::move(*lastRun));
    if (options.file.empty()) return;
    const std::string path = std::filesystem::absolute(options.file).string();
    if (const auto fault = recordAndPlay(timeless({Command::Kind::openFile, 1, 0, path}))) {
        if (fault->badInput) throw InputError(fault->message); // before any window opens
        report(fault);
    }
}

void Session::verify(const Fingerprint& recorded) const {
    const Fingerprint now = Fingerprint::taken(*_doc, recorded.isOfTick);
    if (now.matches(recorded)) return;
    const std::string field = firstDifferingField(*_doc, recorded);
    const std::string difference =
        field.empty() ? fmt::format("the hash is {}, and was {}", hashText(now.builtIn),
                                    hashText(recorded.builtIn))
                      : "it differs in " + field;
    if (!_changedAssets.empty())
        throw Error(fmt::format("The replay diverged at tick {}: {}. {}", _doc->tickCount(),
                                difference, _changedAssets.front()));
    const char* older = _replayIsOlder
                            ? "An earlier version of Popkit recorded it, so the cause may be one "
                              "of the corrections in docs/upgrading.md. Otherwise, either"
                            : "Either";
    throw Error(fmt::format("The replay diverged at tick {}: {}. {} the "
                            "program has changed since, or the game does not repeat itself. {}",
                            _doc->tickCount(), difference, older, usualCausesOfDivergence));
}

void Session::endReplay() {
    if (const std::optional<Fingerprint>& last = _replay->last()) {
        verify(*last);
        log(fmt::format("The replay is verified: {} ticks, ending on hash {}.", _ticksRun,
                        hashText(_doc->hash())));
    } else {
        warn(_options.replay +
             " was cut short. It has been played, and has matched, up to its end.");
    }
    _replay.reset();
}

std::optional<Input> Session::nextReplayedInput() {
    std::optional<ReplayReader::Tick> next = _replay->next();
    if (!next) return std::nullopt;
    verify(next->before);
    ++_inputsReplayed;
    noteHeldKeys(next->input, _keysHeldByReplay);
    _queue = {};
    return std::move(next->input);
}

std::optional<Input> Session::nextInput() {
    if (_replay && _inputsReplayed == _replay->tickCount()) endReplay();
    if (_ticksRun == _options.ticks || (_hasQuit && !_options.mcp)) return std::nullopt;
    if (_replay) return nextReplayedInput();
    if (_script && !_script->feed(_queue)) _script.reset();
    if (_options.headless && !_script && !_options.ticks && !_options.mcp) return std::nullopt;

    Input input = _queue.take();
    for (const std::uint8_t code : std::exchange(_keysHeldByReplay, {}))
        input.keys.insert(input.keys.begin(), {code, false});
    return input;
}

bool Session::tick() {
    if (_seekTarget || isBroken()) return true;
    branchHere();
    const std::optional<Input> input = nextInput();
    if (!input) return false;
    // Only the player's own quit counts. One that is replayed, resumed or rewound to is in the
    // past.
    World::of(*_doc->pgame()).quitAsked = false;
    report(recordAndPlay(*input));
    _hasQuit = _hasQuit || (!_replay && World::of(*_doc->pgame()).quitAsked);
    return true;
}

void Session::obeyNow(const Command& command) {
    if (_seekTarget || isBroken()) return;
    if (_replay) stopDriving();
    branchHere();
    report(recordAndPlay(timeless(command)));
}

void Session::save(const std::string& path) {
    writeFile(path, encodeSave(*_doc, _queue));
}

void Session::load(const std::string& path) {
    const Command command{.kind = Command::Kind::load, .data = Save::fromFile(path).bytes};
    if (_seekTarget || isBroken())
        throw Error("Go back to before the error, or let the timeline arrive, first.");
    if (_replay) stopDriving();
    branchHere();
    const std::optional<Fault> refusal = recordAndPlay(timeless(command));
    if (!refusal) return;
    activity.beginPhase(nullptr);
    if (!_options.headless) --_place; // it has changed nothing, so it is taken out of the recording
    branchHere();
    throw InputError(refusal->message);
}

void Session::keepStoredValues() {
    const World& world = World::of(*_doc->pgame());
    if (_stored) _stored->update(world.stored, world.storedTexts);
}

// They come as commands, so that a replay holds them.
void Session::adoptStoredValues() {
    if (!_stored || driven()) return;
    const StoredFile::Contents news = _stored->takeNews();
    for (const auto& [name, text] : news.texts)
        _queue.add({Command::Kind::storedText, static_cast<int>(name.size()), 0, name + text});
    for (const auto& [name, value] : news.values)
        _queue.add({.kind = Command::Kind::stored, .data = fmt::format("{} {}", value, name)});
}

void Session::finish() {
    cancelSeek();
    keepStoredValues();
    if (isBroken()) throw Error("The game ended on the error above.");
    branchHere();
    if (_replay) nextReplayedInput(); // it was stopped early, and this checks its last tick
    if (_recorder.isWanted()) _recorder.finish(Fingerprint::of(*_doc));
    if (!_options.toTest.empty()) writeTest(_options.toTest);
    if (!_options.save.empty()) save(_options.save);
    if (_options.state == "-") {
        fmt::print("{}", stateAsJson(*_doc));
        if (std::fflush(stdout) != 0) failFile("write", "the state to standard output");
    } else if (!_options.state.empty()) {
        writeFile(_options.state, stateAsJson(*_doc));
    }
}

} // namespace pop

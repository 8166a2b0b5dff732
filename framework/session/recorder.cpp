#include "framework/session/recorder.h"

#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/base/log.h"
#include "framework/session/crashreport.h"
#include "framework/session/userfolders.h"

#include <fmt/format.h>

#include <chrono>

namespace pop {

namespace {

constexpr std::size_t stampDigits = 17;

/// A kept run's name is the time, in microseconds, and then this.
std::string endingFor(const std::string& game) {
    return fmt::format("-{}.replay", plainName(CString(game).MakeLower().str()));
}

/// Newest first. Other files in the folder are left out, and so are never deleted.
std::vector<std::filesystem::path> keptRuns(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> runs;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(folder, error))
        if (const std::string name = entry.path().filename().string();
            name.find_first_not_of("0123456789") == stampDigits && name.ends_with(".replay"))
            runs.push_back(entry.path());
    std::sort(runs.rbegin(), runs.rend());
    return runs;
}

/// It deletes those that were written or replayed longest ago.
std::string makeRoomForRun(const std::filesystem::path& folder, const std::string& game) {
    std::error_code error; // opening the file reports it
    std::filesystem::create_directories(folder, error);
    // Each time is read once, since another game may write or delete a run in the middle of the
    // sort, and a sort whose order changes can run off the end of its array.
    std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> runs;
    for (const std::filesystem::path& run : keptRuns(folder))
        runs.emplace_back(last_write_time(run, error), run);
    std::sort(runs.rbegin(), runs.rend());
    for (std::size_t index = Recorder::mostKeptRuns - 1; index < runs.size(); ++index)
        std::filesystem::remove(runs[index].second, error);
    const auto now =
        std::chrono::system_clock::now().time_since_epoch() / std::chrono::microseconds(1);
    return (folder / fmt::format("{:0{}}{}", now, stampDigits, endingFor(game))).string();
}

} // namespace

std::string Recorder::lastRun(const Options& options) {
    const std::filesystem::path folder = stateFolder() / programFolderName(options.program);
    for (const std::filesystem::path& run : keptRuns(folder))
        if (options.game.empty() || run.string().ends_with(endingFor(options.game)))
            return run.string();
    throw InputError(fmt::format("There is no run{} to resume in {}. Play it in a window first.",
                                 options.game.empty() ? "" : " of " + options.game,
                                 folder.string()));
}

void Recorder::keep(const std::function<void()>& write) {
    try {
        write();
    } catch (const InputError& error) {
        warn(std::string("The rest of this run is not kept for --resume or a crash report: ") +
             error.what());
        _kept.reset();
        announce();
    }
}

void Recorder::announce() const {
    const std::string& path = _named ? _options.record : _kept ? _keptPath : _options.replay;
    const std::string program = shellWord(_options.invocation);
    CrashReport::setCommands(path.empty() ? "" : program + " --replay " + shellWord(path),
                             _kept ? program + " --resume" : "", _options.headless);
}

void Recorder::start(const Launch& launch) {
    _started = true;
    const std::filesystem::path folder = stateFolder() / programFolderName(_options.program);
    const std::filesystem::path replayed = _options.replay;
    if (std::error_code error; std::filesystem::equivalent(
            std::filesystem::absolute(replayed, error).parent_path(), folder, error))
        last_write_time(replayed, std::filesystem::file_time_type::clock::now(), error);
    if (!_options.record.empty()) _named.emplace(_options.record, launch);
    if (!_options.headless) {
        if (_keptPath.empty()) _keptPath = makeRoomForRun(folder, launch.name);
        keep([&] { _kept.emplace(_keptPath, launch); });
    }
    announce();
}

void Recorder::add(const Input& input, const Fingerprint& before) {
    if (_named) _named->addTick(input, before);
    keep([&] {
        if (!_kept) return;
        if (_kept->size() >= mostKeptBytes)
            throw InputError(fmt::format("it has reached {} MB.", mostKeptBytes >> 20U));
        _kept->addTick(input, before);
    });
}

void Recorder::finish(const Fingerprint& last) {
    if (_named) _named->finish(last);
    keep([&] {
        if (_kept) _kept->finish(last);
    });
}

} // namespace pop

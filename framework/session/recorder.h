// The replays that a run writes: the one that --record names, and the one that every window keeps.
#pragma once

#include "framework/document/internal/replays/replay.h"
#include "framework/session/options.h"

namespace pop {

class Recorder {
public:
    static constexpr std::size_t mostKeptRuns = 10;                      ///< for each program
    static constexpr std::size_t mostKeptBytes = std::size_t{32} << 20U; ///< for each run

    explicit Recorder(Options options) : _options(std::move(options)) {}

    /// The latest kept run of the options' game, or of any if they name none. Having none is an
    /// InputError.
    static std::string lastRun(const Options& options);

    bool isWanted() const { return !_options.record.empty() || !_options.headless; }
    bool hasStarted() const { return _started; }
    /// Calling it again empties the files.
    void start(const Launch& launch);
    /// Leaves the kept run as it is, since it shows a fault. The next start makes another.
    void spareKeptRun() { _keptPath.clear(); }
    void add(const Input& input, const Fingerprint& before);
    void finish(const Fingerprint& last);

private:
    /// Nobody asked for the kept run, so a failure to write it is only a warning.
    void keep(const std::function<void()>& write);
    void announce() const;

    Options _options;
    bool _started = false;
    std::optional<ReplayWriter> _named;
    std::optional<ReplayWriter> _kept;
    std::string _keptPath;
};

} // namespace pop

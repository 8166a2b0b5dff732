// One run of the program, with or without a window: where each tick's input comes from, and where
// the results go.
#pragma once

#include "framework/app/internal/options.h"
#include "framework/app/run.h"
#include "framework/document/internal/replay.h"
#include "framework/document/internal/storedfile.h"
#include "framework/input/internal/script.h"

#include <set>

namespace pop {

class Session {
public:
    /// Checks every file that the options name before it writes any.
    Session(const Options& options, const std::vector<GameEntry>& games);

    const Options& options() const { return _options; }
    const std::vector<GameEntry>& games() const { return _games; }
    CPopDoc& doc() { return *_doc; }
    /// For devices and menus. What they give it is dropped while a replay is playing.
    InputQueue& queue() { return _queue; }
    /// True while a script or a replay has input left.
    bool driven() const { return _script || _replay; }

    /// Runs one tick. If the run is over, it does not, and returns false.
    bool tick();
    /// Carries out a command between two ticks. A recording holds it.
    void obeyNow(const Command& command);
    void save(const std::string& path);
    /// Checks the save now, and loads it in the next tick, so that a recording holds it.
    void load(const std::string& path);
    /// Writes the game's stored values, if they have changed. A replayed run never does.
    void keepStoredValues();
    /// Ends the recording, and writes the stored values, the save and the state.
    void finish();

private:
    std::optional<Input> nextInput();
    std::optional<Input> nextReplayedInput();
    void verify(std::uint64_t recordedHash) const;
    void endReplay();
    void startRecording();
    void run(const Input& input);

    Options _options;
    std::vector<GameEntry> _games;
    std::optional<StoredFile> _stored;
    std::int64_t _ticksRun = 0;
    std::int64_t _inputsRun = 0; ///< timeless ones too
    std::optional<Script> _script;
    std::optional<ReplayReader> _replay;
    std::optional<ReplayWriter> _recording;
    std::optional<CPopDoc> _doc;
    InputQueue _queue;
    std::set<std::uint8_t> _keysHeldByReplay;
};

} // namespace pop

// One run of the program, with or without a window: where each tick's input comes from, and where
// the results go.
#pragma once

#include "framework/document/internal/replays/replay.h"
#include "framework/document/internal/replays/rewind.h"
#include "framework/document/internal/saves/storedfile.h"
#include "framework/input/internal/script.h"
#include "framework/session/options.h"
#include "framework/session/recorder.h"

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
    /// Whether the game has called quit. That ends the run, unless an MCP client is in charge of
    /// it.
    bool hasQuit() const { return _hasQuit; }
    /// Carries out a command between two ticks. A recording holds it.
    void obeyNow(const Command& command);
    void save(const std::string& path);
    /// Writes the run so far, as far as the present place.
    void saveReplay(const std::string& path);
    /// A recording holds the save. One that is refused is an InputError, and changes nothing.
    void load(const std::string& path);
    /// Writes the game's stored values, if they have changed. A replayed run never does.
    void keepStoredValues();
    /// Tells the game of those that another copy of it has written, such as a better high score.
    void adoptStoredValues();
    /// Ends the recording, and writes the stored values, the save, the state and the test. After a
    /// fatal fault, it throws that instead.
    void finish();

    /// What has stopped a game in a window. A run that nobody is watching throws it.
    struct Fault {
        std::string message;
        int critterId = 0;
        bool fatal = false; ///< its tick is half done, so the only way on is back
        bool badInput = false;
    };
    const std::optional<Fault>& fault() const { return _fault; }
    bool isBroken() const { return _fault && _fault->fatal; }
    /// For the game's code that runs between inputs, as in drawing. What it throws is a fault.
    void whileDrawing(const std::function<void()>& draw);

    // Time, for a run in a window. These are in session_time.cpp.
    const Timeline& timeline() const { return _timeline; }
    /// On the timeline. A tick or a command from before its end starts a branch, and drops the
    /// rest.
    std::size_t place() const { return _place; }
    /// Begins to go to a place. It ends any script, and a replay's remaining input joins the
    /// timeline.
    void seek(std::size_t target);
    /// Works on the seek for one input. Returns false when there is no more to do.
    bool advanceSeek();
    /// From 0 to 1; nothing unless a seek is under way.
    std::optional<double> seekProgress() const;
    void cancelSeek();
    /// Null turns tracing off. It must outlive its use here.
    void setTracer(Tracer* tracer) { _tracer = tracer; }
    void writeTest(const std::string& path);

private:
    std::optional<Input> nextInput();
    std::optional<Input> nextReplayedInput();
    void verify(const Fingerprint& recorded) const;
    void endReplay();
    void resume(ReplayReader run);
    void branchHere();
    void stopDriving();

    // Every input comes this way, in session_faults.cpp.
    [[nodiscard]] std::optional<Fault> recordAndPlay(const Input& input);
    [[nodiscard]] std::optional<Fault> play(const Input& input);
    [[nodiscard]] std::optional<Fault> attempt(const std::function<void()>& gameCode);
    void report(const std::optional<Fault>& fault);

    Options _options;
    std::vector<GameEntry> _games;
    std::optional<StoredFile> _stored;
    std::int64_t _ticksRun = 0;
    bool _hasQuit = false;
    std::int64_t _inputsReplayed = 0; ///< timeless ones too
    std::optional<Script> _script;
    std::optional<ReplayReader> _replay;
    bool _replayIsOlder = false;             ///< an earlier version of Popkit recorded it
    std::vector<std::string> _changedAssets; ///< since it was recorded, as sentences
    Recorder _recorder{_options};
    GameFactory _makeGame;
    std::unique_ptr<CPopDoc> _doc;
    InputQueue _queue;
    std::set<std::uint8_t> _keysHeldByReplay; ///< the player's first tick lets go of them

    Timeline _timeline;
    Checkpoints _checkpoints;
    std::size_t _place = 0;
    std::optional<std::size_t> _seekTarget;
    std::optional<Rewind> _rewind;
    std::optional<Fault> _fault;
    Tracer* _tracer = nullptr;
    std::vector<char> _spareMemory; ///< given up when the game has taken all the rest
};

} // namespace pop

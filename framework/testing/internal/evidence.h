// Seeing what a test's game did: a picture and a replay, or a window.
#pragma once

#include "framework/document/internal/replays/fingerprint.h"
#include "framework/testing/internal/playobserver.h"

#include <map>

namespace pop {

struct Devices;

/// Over all the plays of one test.
struct PlayCount {
    bool any = false;
    std::int64_t ticksBegun = 0;
    std::int64_t ticksDone = 0;
    std::int64_t lastTick = 0; ///< of the play that ticked last
};

class PlayCounter : public PlayObserver {
public:
    explicit PlayCounter(PlayCount& count) : _count(count) {}
    void beforeTick(CPopDoc& doc, const Input& input) override;
    void afterTick(CPopDoc& doc) override;
    void ending(CPopDoc& doc) override;

private:
    PlayCount& _count;
};

/// When the test gets as far as it did before, this writes STEM.replay and STEM.png, and ends the
/// process. It stops short of a tick that crashed or hung, and records that tick's input.
class EvidenceKeeper : public PlayObserver {
public:
    EvidenceKeeper(const PlayCount& stopAt, std::string stem);
    void beforeTick(CPopDoc& doc, const Input& input) override;
    void afterTick(CPopDoc& doc) override;
    void ending(CPopDoc& doc) override;

private:
    [[noreturn]] void keep(CPopDoc& doc, bool tickIsDone);

    PlayCount _stopAt;
    std::string _stem;
    std::int64_t _ticksBegun = 0;
    std::map<const CPopDoc*, std::vector<std::pair<Input, Fingerprint>>> _inputsAndHashes;
};

/// Shows each tick in a window, at the game's own pace, and waits for a key when a play ends.
class PlayWatcher : public PlayObserver {
public:
    PlayWatcher();
    ~PlayWatcher() override;
    void afterTick(CPopDoc& doc) override;
    void ending(CPopDoc& doc) override;

private:
    /// Returns true if a key has been pressed.
    bool showFrame(CPopDoc& doc);

    std::unique_ptr<Devices> _devices;
    bool _closed = false;
};

} // namespace pop

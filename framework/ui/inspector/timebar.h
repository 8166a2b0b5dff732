// The controls for time: stopping, stepping, slow motion and the timeline.
#pragma once

#include "framework/session/session.h"

namespace pop {

/// Stopping the clock is not the game's own Pause: no tick runs, and nothing is recorded.
class TimeBar {
public:
    static constexpr int height = 68;

    bool stopped() const { return _stopped; }
    void setStopped(bool stopped) {
        _stopped = stopped;
        _untilKey = false;
    }
    void stopUntilKey() { _stopped = _untilKey = true; }
    void noticeKey() {
        if (_untilKey) setStopped(false);
    }
    /// Runs one tick, with the keys that are down.
    void step();
    bool takeStep() { return std::exchange(_stepWanted, false); }
    void goTo(Session& session, std::size_t place);
    void goBack(Session& session) {
        goTo(session, session.place() - (session.place() > 0 ? 1 : 0));
    }
    /// Seconds of play in a real second.
    double speed() const { return _stopped ? 0 : _speed; }

    /// Into the ImGui window that has been begun.
    void draw(Session& session);

private:
    void drawButtons(Session& session);

    bool _stopped = false;
    bool _untilKey = false;
    bool _stepWanted = false;
    double _speed = 1;
    std::optional<int> _dragged; ///< the slider's place, while it is being moved
};

} // namespace pop

// Going back in time, by playing a new document from a checkpoint, or else from the seed, which
// needs nothing from a game's classes.
#pragma once

#include "framework/core/internal/tracing/tracer.h"
#include "framework/document/internal/replays/checkpoints.h"
#include "framework/document/internal/replays/timeline.h"

namespace pop {

/// The end of any message about a run that has not gone as it did before.
inline constexpr const char* usualCausesOfDivergence =
    "The usual causes are a static or a global of the game's own, a real clock, an uninitialised "
    "field, and a draw that changes the game.";

/// It works a little at a time, so that a window can show its progress. Drop it to cancel it.
class Rewind {
public:
    /// The timeline and the checkpoints must outlive it. The tracer, which may be null, sees the
    /// last ticks.
    Rewind(GameFactory makeGame, const Timeline& timeline, Checkpoints& checkpoints,
           std::size_t target, Tracer* tracer);

    /// Plays one input, and returns false once it has arrived. A game that does not repeat itself
    /// is an Error.
    bool advance();
    std::size_t target() const { return _target; }
    /// From 0 to 1.
    double progress() const {
        return _target > _first ? static_cast<double>(_place - _first) / (_target - _first) : 1;
    }
    std::unique_ptr<CPopDoc> takeDoc() { return std::move(_doc); }

private:
    void start();
    bool matchesTimeline() const;
    [[noreturn]] void failDiverged(const std::string& where) const;

    GameFactory _makeGame;
    const Timeline& _timeline;
    Checkpoints& _checkpoints;
    std::size_t _target;
    Tracer* _tracer;
    std::unique_ptr<CPopDoc> _doc;
    std::size_t _first = 0; ///< the place that it set out from
    std::size_t _place = 0;
    std::string _strayState; ///< as JSON, where the first try left the timeline
};

} // namespace pop

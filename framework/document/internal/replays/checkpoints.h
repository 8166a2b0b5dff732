// Saves of a run's past, so that going back need not start from the seed.
#pragma once

#include "framework/core/internal/particles.h"
#include "framework/document/popdoc.h"

namespace pop {

/// A *place* is one on the run's Timeline.
class Checkpoints {
public:
    static constexpr std::size_t spacing = 60; ///< in places
    static constexpr std::size_t usualBytes = std::size_t{256} << 20U;

    struct Checkpoint {
        std::string archive; ///< of the whole document
        std::uint64_t unlistedBytes;
        int handlers; ///< of events; a load has only those that constructors subscribe
        // A load drops the particles, and prefers the player's own stored values to the save's.
        Particles particles;
        std::map<std::string, int> stored;
        std::map<std::string, std::string> storedTexts;

        std::size_t bytes() const;
    };

    /// Once they take `mostBytes`, they are thinned out, most of all far from the present place.
    explicit Checkpoints(std::size_t mostBytes = usualBytes) : _mostBytes(mostBytes) {}

    /// Call it at each place that the document reaches. It keeps a checkpoint if one is due.
    void note(CPopDoc& doc, std::size_t place);
    /// Drops those that come after the place.
    void cutAt(std::size_t place);
    /// Drops them all, and takes no more, since they do not hold all of this game's state.
    void distrust();

    /// The place of the last one before this place, or 0 if there is none.
    std::size_t lastBefore(std::size_t place) const;
    const Checkpoint& at(std::size_t place) const { return _byPlace.at(place); }
    /// The document as it was at one of their places. It is null if the checkpoint has lost
    /// anything.
    std::unique_ptr<CPopDoc> restore(std::size_t place, Launch launch) const;
    std::size_t bytes() const { return _bytes; }

private:
    void dropLeastUseful(std::size_t present);

    std::size_t _mostBytes;
    std::map<std::size_t, Checkpoint> _byPlace;
    std::size_t _bytes = 0;
    bool _trusted = true;
};

} // namespace pop

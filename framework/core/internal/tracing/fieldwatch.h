// Which callback changed each listed field in the last tick. It only looks.
#pragma once

#include "framework/core/critter.h"

#include <map>

namespace pop {

class World;

struct FieldChange {
    std::string field;    ///< such as "_fuel"
    std::string callback; ///< such as "cListenerJet::listen"
    std::string before;
    std::string after;
};

/// As each callback begins and ends, it compares the fields with what they last were. Besides
/// those that a program lists, it watches each critter's health and score.
class FieldWatch {
public:
    static constexpr int gameId = 0; ///< it stands for the game, among the critters' ids
    /// In a game of up to this many critters, all are compared each time. In a larger one, only the
    /// favourite is, and those that the callback is about; the rest wait for the phase to end.
    static constexpr std::size_t mostWatchedClosely = 40;

    int favouriteId = gameId; ///< of the critter that the inspector is showing

    /// Empty if it has none, or was not watched. A critter's include those of its parts.
    const std::vector<FieldChange>& changesOf(int id) const;
    void forget() { _watched.clear(); }

    void beginTick();
    /// The callback that is about to run concerns this critter, besides the one whose turn it is.
    void setPartner(const cCritter& critter) { _partnerId = critter.id(); }
    /// It blames the running callback, or if there is none, the `fallback`.
    void compareSome(const char* fallback);
    void compareOne(int id, const std::string& cause);
    void compareAll(const std::string& cause);

private:
    struct Seen {
        const char* name; ///< it lasts as long as the program
        std::uint64_t hash;
        std::string text;
    };
    struct Watched {
        Ref<cCritter> critter;
        std::vector<Seen> fields;
        std::vector<FieldChange> changes;
    };

    template <class Cause> void compare(int id, Watched& watched, const Cause& cause);
    bool isSameGame();

    const World* _world = nullptr; ///< null once another game has taken its place
    std::map<int, Watched> _watched;
    int _partnerId = gameId;
    FieldList _list{FieldList::Scope::own};
};

} // namespace pop

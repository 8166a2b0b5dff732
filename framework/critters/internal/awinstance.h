// The state behind the aw_ calls. As in the SDK, it belongs to the program, and not to a game.
#pragma once

#include "framework/core/internal/world.h"
#include "framework/critters/aw.h"

#include <deque>
#include <map>

namespace pop::aw {

struct Message {
    AW_EVENT_ATTRIBUTE event;
    std::map<AW_ATTRIBUTE, int> attributes;
};

struct Instance {
    void* handle = nullptr; ///< a number that is never used again, so a stale one is always known
    Ref<cBiota> biota;      ///< null once the game has gone
    bool caretaker = false;
    std::map<AW_ATTRIBUTE, int> attributes;
    std::deque<Message> inbox;
    std::vector<Subscription> subscriptions;

    World& world() const { return World::of(*biota->pgame()); }
};

/// Null if there is none.
Instance* current();
/// RC_SUCCESS if there is a current instance that may change its game.
int permission();
/// Tells the other instances in the current one's game.
void tellOthers(const Message& message);

} // namespace pop::aw

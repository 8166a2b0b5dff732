#pragma once

#include "framework/core/listener.h"

namespace pop {

/// The base class of the listeners that hop. A hop accelerates the critter upward for the first
/// part of a key press, and then there is a wait before the next. It works in mid-air too; for a
/// jump that works only from the ground, use pop::ListenerPlatformer.
class HoppingListener : public cListener {
public:
    /// The longest time for which one key press accelerates the critter upward, in seconds.
    Real hopuptime() const { return _hopuptime; }
    /// Sets the longest time for which one key press accelerates the critter upward, in seconds. A
    /// longer time gives a higher hop.
    void setHopuptime(Real seconds) { _hopuptime = seconds; }
    /// The wait after one hop ends before another can start, in seconds.
    Real hopagainwait() const { return _hopagainwait; }
    /// Sets the wait after one hop ends before another can start, in seconds. With 0, the player
    /// can fly by tapping the key.
    void setHopagainwait(Real seconds) { _hopagainwait = seconds; }
    /// The critter's age, in seconds, when its last hop ended.
    Real lasthopage() const { return _lasthopage; }

protected:
    /// Sets how long a hop accelerates for, and the wait before the next hop, both in seconds.
    HoppingListener(Real hopuptime, Real hopagainwait)
        : _hopuptime(hopuptime), _hopagainwait(hopagainwait), _lasthopage(-hopagainwait) {}

    /// Accelerates the critter along +y if `key` was pressed less than hopuptime() ago, is still
    /// held, and the wait since the last hop is over. Call it from listen, in every tick.
    void hop(cCritter& critter, int key);

    Real _hopuptime;
    Real _hopagainwait;
    Real _lasthopage;
    bool _hopping = false;
    POP_BUILT_IN_FIELDS(HoppingListener, cListener, _hopuptime, _hopagainwait, _lasthopage,
                        _hopping)
};

} // namespace pop

/// For a side view with gravity: Left and Right walk, and Up hops. In a 3D world, Up and Down walk
/// along z, and PageUp hops. The critter's listener acceleration must be more than its gravity, so
/// under the default cForceGravity, of 25, call setListenerAcceleration(75) and setMaxspeed(10).
class cListenerHopper : public pop::HoppingListener {
    DECLARE_SERIAL(cListenerHopper)
public:
    /// Makes a hopper that walks at `walkspeed` units/s. A hop accelerates upward for at most
    /// `hopuptime` seconds, and the next can start `hopagainwait` seconds after it ends.
    explicit cListenerHopper(Real walkspeed = 6, Real hopuptime = 0.2f, Real hopagainwait = 0.4f)
        : HoppingListener(hopuptime, hopagainwait), _walkspeed(walkspeed) {}

    void listen(Real dt, cCritter* pcritter) override;
    pop::KeyHints keyHints(cCritter* pcritter) const override;
    /// The walking speed, in units/s.
    Real walkspeed() const { return _walkspeed; }
    /// Sets the walking speed, in units/s. The default is 6. The critter's maxspeed still limits
    /// it.
    void setWalkspeed(Real speed) { _walkspeed = speed; }

protected:
    Real _walkspeed;
    POP_BUILT_IN_FIELDS(cListenerHopper, pop::HoppingListener, _walkspeed)
};

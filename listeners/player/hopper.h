#pragma once

#include "framework/core/listener.h"

namespace pop {

/// The timing of a hop: thrust for the start of a key press, and then a rest. It works in mid-air
/// too.
class HoppingListener : public cListener {
public:
    Real hopuptime() const { return _hopuptime; }                   ///< how long a press thrusts
    void setHopuptime(Real seconds) { _hopuptime = seconds; }       ///< longer hops higher
    Real hopagainwait() const { return _hopagainwait; }             ///< the rest after a hop
    void setHopagainwait(Real seconds) { _hopagainwait = seconds; } ///< at 0, tapping flies
    /// The critter's age when its last hop ended.
    Real lasthopage() const { return _lasthopage; }

protected:
    /// Both are in seconds.
    HoppingListener(Real hopuptime, Real hopagainwait)
        : _hopuptime(hopuptime), _hopagainwait(hopagainwait), _lasthopage(-hopagainwait) {}

    /// Pushes the critter along +y if the key calls for that now.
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
    /// The speed is in units a second, and the times in seconds.
    explicit cListenerHopper(Real walkspeed = 6, Real hopuptime = 0.2f, Real hopagainwait = 0.4f)
        : HoppingListener(hopuptime, hopagainwait), _walkspeed(walkspeed) {}

    void listen(Real dt, cCritter* pcritter) override;
    pop::KeyHints keyHints(cCritter* pcritter) const override;
    Real walkspeed() const { return _walkspeed; } ///< units a second
    /// The critter's maxspeed still limits it.
    void setWalkspeed(Real speed) { _walkspeed = speed; }

protected:
    Real _walkspeed;
    POP_BUILT_IN_FIELDS(cListenerHopper, pop::HoppingListener, _walkspeed)
};

#pragma once

#include "framework/core/listener.h"
#include "framework/input/controller.h"
#include "listeners/player/jumper.h"

namespace pop {

/// How a ListenerPlatformer moves its critter.
struct PlatformerSettings {
    /// The running speed, in units/s. The critter's maxspeed does not limit it.
    Real speed = 7;
    /// The height of a jump when the key is held, in units.
    Real jumpHeight = 3;
};

/// For a side view: Left and Right run, Up or Space jumps, and Down drops through a one-way floor.
/// A tap jumps lower than a hold. It gives its critter the default gravity, if that has none. Give
/// the critter a box, with setBox.
class ListenerPlatformer : public cListener {
    DECLARE_SERIAL(ListenerPlatformer)
public:
    /// Makes the listener, as in `new pop::ListenerPlatformer({.speed = 9, .jumpHeight = 4})`.
    explicit ListenerPlatformer(const PlatformerSettings& settings = {})
        : _speed(settings.speed), _jumpheight(settings.jumpHeight) {}

    void install(cCritter* pcritter) override;
    void listen(Real dt, cCritter* pcritter) override;
    KeyHints keyHints(cCritter* pcritter) const override;

protected:
    /// Called as each jump begins. Override it to play a sound.
    virtual void onJump(cCritter* /*pcritter*/) {}

    Real _speed;
    Real _jumpheight;

private:
    void run(Real dt, cCritter& critter, const cController& keys);

    /// The speed along x of the ground that the critter last stood on.
    Real _drift = 0;
    Jumper _jumper;
    POP_BUILT_IN_FIELDS(ListenerPlatformer, cListener, _speed, _jumpheight, _drift, _jumper)
};

} // namespace pop

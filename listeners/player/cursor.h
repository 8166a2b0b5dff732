#pragma once

#include "framework/core/listener.h"

/// The critter follows the pointer, with real velocity, so a quick stroke hits hard.
class cListenerCursor : public cListener {
    DECLARE_SERIAL(cListenerCursor)
public:
    static inline Real CURSORSPEED = 100; ///< its maxspeed while it has this listener

    /// Nearer than this, it stays still and does not twitch.
    static inline Real TOOSMALLAMOVE = 0.1f;

    void install(cCritter* pcritter) override;
    void listen(Real dt, cCritter* pcritter) override;
    pop::KeyHints keyHints(cCritter* pcritter) const override;
    bool followsPointer() const override { return true; }
};

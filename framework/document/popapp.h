#pragma once

#include "framework/base/cstring.h"
#include "framework/base/real.h"

/// The book's application object, without the devices. It speaks for the current game.
class CPopApp {
public:
    /// How many simulated seconds pass in a real one.
    Real runspeed() const;
    /// From 0 to 10. It makes each tick longer or shorter; there are always 60 a second.
    void setRunspeed(Real runspeed);
    void playSound(const CString& name);

    /// A click does nothing more than reach the controller.
    static const HCURSOR _hCursorArrow;
    /// A click makes an armed player aim at the pointer and fire.
    static const HCURSOR _hCursorPlay;
};

CPopApp* AfxGetApp();

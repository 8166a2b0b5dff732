#pragma once

#include "framework/base/cstring.h"
#include "framework/base/real.h"
#include "framework/game/tools.h"

/// The book's application object, which AfxGetApp() returns. Its methods act on the current game.
/// It has no window or devices.
class CPopApp {
public:
    /// How many simulated seconds pass in a real one.
    Real runspeed() const;
    /// Sets how many simulated seconds pass in a real one, from 0 to 10. The default is 1. It
    /// changes each tick's `dt`; there are always 60 ticks in a real second.
    void setRunspeed(Real runspeed);
    /// Plays the sound with this name, as cCritter::playSound does.
    void playSound(const CString& name);

    // The cursor tools. A game offers those that it puts in its _arrayHCURSOR.
    static inline const HCURSOR _hCursorPlay = pop::cursorOf(pop::Tool::shoot);
    static inline const HCURSOR _hCursorArrow = pop::cursorOf(pop::Tool::pick);
    static inline const HCURSOR _hCursorDragger = pop::cursorOf(pop::Tool::drag);
    static inline const HCURSOR _hCursorPin = pop::cursorOf(pop::Tool::pin);
    static inline const HCURSOR _hCursorReplicate = pop::cursorOf(pop::Tool::replicate);
    static inline const HCURSOR _hCursorZap = pop::cursorOf(pop::Tool::zap);
    static inline const HCURSOR _hCursorSpawn = pop::cursorOf(pop::Tool::spawn);
};

/// Returns the program's one CPopApp. The name comes from MFC, which the book uses.
CPopApp* AfxGetApp();

namespace pop {

/// Keeps this program's stored values and recent runs apart from those of another of the same name.
/// A project from `pop new` sets it by defining POPKIT_PROJECT.
inline const char* projectName = nullptr;

#ifdef POPKIT_PROJECT
[[maybe_unused]] static const char* const projectNameIsSet = projectName = POPKIT_PROJECT;
#endif

} // namespace pop

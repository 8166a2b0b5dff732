// Explaining a crash: what kind it is, and which lines of the student's code led to it.
#pragma once

#include "framework/base/internal/system/system.h"
#include "framework/session/fixedtext.h"

namespace pop {

/// Adds a sentence with the cause and the fix, and then a short call stack. Call it only from a
/// function that was given to system::onCrash, while the stack is still the one that crashed.
void addCauseOfCrash(FixedText& text, const system::Crash& crash);

} // namespace pop

// The inspector's pages. Each draws into the ImGui window that has been begun.
#pragma once

#include "framework/session/session.h"

namespace pop {

void drawWhyPage(const cCritter& critter, const Tracer& tracer);
void drawKeysPage(const cController& controller);
void drawTimesPage(const Tracer& tracer);

} // namespace pop

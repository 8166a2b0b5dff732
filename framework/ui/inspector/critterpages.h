// The inspector's pages. Each draws into the ImGui window that has been begun.
#pragma once

#include "framework/session/session.h"

namespace pop {

void drawFieldsPage(Session& session, cCritter& critter, const MotionTrace* trace);
void drawWhyPage(const cCritter& critter, const MotionTrace* trace);
void drawKeysPage(const cController& controller);
void drawTimesPage(const Tracer& tracer);

} // namespace pop

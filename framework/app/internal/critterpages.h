// The inspector's pages. Each draws into the ImGui window that has been begun.
#pragma once

#include "framework/app/internal/session.h"

namespace pop {

void drawFieldsPage(Session& session, cCritter& critter, const Story* story);
void drawWhyPage(const cCritter& critter, const Story* story);
void drawKeysPage(const cController& controller);
void drawTimesPage(const Tracer& tracer);

} // namespace pop

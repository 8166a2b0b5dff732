// The parts of a HUD that the sample games have in common.
#pragma once

#include <popkit.h>

/// A number under a small label, along the top of the view.
void drawFigure(pop::Hud& hud, pop::Align place, const CString& label, int value);

/// A row of pips at the top right.
void drawHealth(pop::Hud& hud, int health, int fullHealth);

/// A dark band behind the figures, for a game with a bright background.
void drawBand(pop::Hud& hud);

void drawEnding(pop::Hud& hud, bool won, const std::vector<pop::Card::Row>& results);

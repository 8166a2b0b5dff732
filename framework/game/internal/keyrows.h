// The table of keys on the built-in title card.
#pragma once

#include "framework/graphics/card.h"

class cGame;

namespace pop {

/// The key hints of the player's listener, and then of the game, as far as they fit on a card. Keys
/// have their usual names, since a game cannot see how the player has rebound them.
std::vector<Card::Row> keyRowsOf(cGame& game);

} // namespace pop

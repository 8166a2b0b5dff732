#pragma once

#include <popkit.h>

namespace test {

std::vector<CRuntimeClass*> builtInClasses();

/// Puts one of every stock critter, sprite, listener, force, controller and camera into the game.
void addMenagerie(cGame& game);

} // namespace test

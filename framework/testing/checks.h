// Checks that any listener, force or camera should pass. Each fails its test, with a sentence,
// unless the thing stays finite under random input, does the same when it is given the same, and,
// if it has POP_FIELDS or DECLARE_SERIAL, goes on alike after a save and a load. It is tried in a
// flat world and in a deep one.
#pragma once

#include "framework/avatar/camera.h"
#include "framework/game/game.h"

#include <functional>

namespace pop {

// `make` returns a new one each time. The game's player is the one that gets it, or is watched by
// it.
/// For a listener that needs its game to be made.
void checkListener(const std::function<cListener*(cGame&)>& make);
/// The same, for a force.
void checkForce(const std::function<cForce*(cGame&)>& make);
/// The same, for a camera.
void checkCamera(const std::function<OkCamera*(cGame&)>& make);

/// As in `pop::checkListener<cListenerDash>()`. Any arguments are for the constructor.
template <class Listener, class... Arguments> void checkListener(const Arguments&... arguments) {
    checkListener([&](cGame&) { return new Listener(arguments...); });
}
/// As in `pop::checkForce<cForceWind>(2)`.
template <class Force, class... Arguments> void checkForce(const Arguments&... arguments) {
    checkForce([&](cGame&) { return new Force(arguments...); });
}
/// As in `pop::checkCamera<ChaseCamera>()`.
template <class Camera, class... Arguments> void checkCamera(const Arguments&... arguments) {
    checkCamera([&](cGame&) { return new Camera(arguments...); });
}

} // namespace pop

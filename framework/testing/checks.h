// Checks that any listener, force or camera should pass. Each plays random input in a 2D world and
// in a 3D one. It fails the test, with an explanation, if the object makes a NaN or an infinity, or
// if the same input gives a different result the second time. A class with POP_FIELDS or
// DECLARE_SERIAL must also behave the same after a save and a load.
#pragma once

#include "framework/avatar/camera.h"
#include "framework/game/game.h"

#include <functional>

namespace pop {

/// Runs the checks of `checkListener<Listener>()` on a listener whose constructor needs the game.
/// `make` must return a new listener each time. The player gets it, or the viewer if it is a
/// pop::ViewerListener.
void checkListener(const std::function<cListener*(cGame&)>& make);
/// Runs the checks of `checkForce<Force>()` on a force whose constructor needs the game. `make`
/// must return a new force each time. The player gets it.
void checkForce(const std::function<cForce*(cGame&)>& make);
/// Runs the checks of `checkCamera<Camera>()` on a camera whose constructor needs the game. `make`
/// must return a new camera each time. It follows the player.
void checkCamera(const std::function<OkCamera*(cGame&)>& make);

/// Tests a listener class with random input, as in `pop::checkListener<cListenerDash>()`. The test
/// fails on a NaN, on a run that does not repeat, or on a save that loses a field. Any arguments go
/// to the listener's constructor.
template <class Listener, class... Arguments> void checkListener(const Arguments&... arguments) {
    checkListener([&](cGame&) { return new Listener(arguments...); });
}
/// Tests a force class with random input, as in `pop::checkForce<cForceWind>(2)`. The test fails on
/// a NaN, on a run that does not repeat, or on a save that loses a field. Any arguments go to the
/// force's constructor.
template <class Force, class... Arguments> void checkForce(const Arguments&... arguments) {
    checkForce([&](cGame&) { return new Force(arguments...); });
}
/// Tests a camera class with random input, as in `pop::checkCamera<ChaseCamera>()`. The test fails
/// on a NaN, on a run that does not repeat, or on a save that loses a field. Any arguments go to
/// the camera's constructor.
template <class Camera, class... Arguments> void checkCamera(const Arguments&... arguments) {
    checkCamera([&](cGame&) { return new Camera(arguments...); });
}

} // namespace pop

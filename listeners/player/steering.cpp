#include "listeners/player/steering.h"

#include "framework/game/game.h"

namespace pop {

Steering readSteering(const cListener& listener, Real dt, cCritter& critter) {
    const cController& controller = *critter.pgame()->pcontroller();
    const auto turnFor = [&](int key) {
        return controller.keyonplain(key) ? dt * listener.turnspeed(controller.keystateage(key))
                                          : 0;
    };
    Steering steering;
    steering.yaw = turnFor(VK_LEFT) - turnFor(VK_RIGHT);
    if (critter.in3DWorld()) {
        steering.pitch = turnFor(VK_PAGEDOWN) - turnFor(VK_PAGEUP);
        steering.roll = turnFor(VK_END) - turnFor(VK_HOME);
    }
    return steering;
}

void steerVehicle(cCritter& critter, const Steering& steering, bool inReverse) {
    if (steering.yaw == 0 && steering.pitch == 0 && steering.roll == 0) return;
    const Real sense = inReverse ? -1 : 1;
    critter.copyAttitudeMatrixToMotionMatrix();
    critter.yaw(steering.yaw);
    critter.pitch(sense * steering.pitch);
    critter.roll(sense * steering.roll);
    critter.copyMotionMatrixToAttitudeMatrix();
    critter.setVelocity(sense * critter.velocity());
}

KeyHints steeringHints(cCritter& critter, const KeyHint& throttle) {
    KeyHints hints = {throttle, {{VK_LEFT, VK_RIGHT}, "turn"}};
    if (critter.in3DWorld())
        hints.insert(hints.end(),
                     {{{VK_PAGEUP, VK_PAGEDOWN}, "pitch"}, {{VK_HOME, VK_END}, "roll"}});
    return hints;
}

Real readThrottle(cCritter& critter) {
    const cController& controller = *critter.pgame()->pcontroller();
    return controller.keyonplain(VK_UP) - controller.keyonplain(VK_DOWN);
}

} // namespace pop

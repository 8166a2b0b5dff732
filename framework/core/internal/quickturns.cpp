#include "framework/core/internal/quickturns.h"

namespace pop {

bool QuickTurns::notePlainMethods(const cCritter& critter) {
    const cListener listener;
    const cSprite sprite;
    plain = {implementationOf(critter, &cCritter::feellistener),
             implementationOf(critter, &cCritter::addvelocityandcheckedges),
             implementationOf(critter, &cCritter::in3DWorld),
             implementationOf(critter, &cCritter::update),
             implementationOf(critter, &cCritter::feelforce),
             implementationOf(critter, &cCritter::animate),
             implementationOf(listener, &cListener::listen),
             implementationOf(sprite, &cSprite::animate),
             implementationOf(sprite, &cSprite::radius)};
    return true;
}

void QuickTurns::examineClass(cCritter& critter) {
    const auto keeps = [&](auto method, Implementation plainOne) {
        return implementationOf(critter, method) == plainOne;
    };
    const bool asksTheWorld = keeps(&cCritter::in3DWorld, plain.in3DWorld);
    critter._plainlisten = keeps(&cCritter::feellistener, plain.feellistener);
    critter._plainmove =
        asksTheWorld && keeps(&cCritter::addvelocityandcheckedges, plain.addvelocityandcheckedges);
    critter._plainupdate = asksTheWorld && keeps(&cCritter::update, plain.update) &&
                           keeps(&cCritter::feelforce, plain.feelforce);
    critter._plainanimate = keeps(&cCritter::animate, plain.animate);
}

void QuickTurns::levelTangent(cCritter& critter) {
    const cVector2 level = critter._tangent;
    critter._tangent =
        (level.isPracticallyZero() ? cVector2(critter._normal * critter._binormal) : level)
            .direction();
}

} // namespace pop

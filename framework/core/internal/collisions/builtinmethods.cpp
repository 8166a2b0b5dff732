#include "framework/core/internal/collisions/builtinmethods.h"

#include "framework/base/internal/neverdestroyed.h"
#include "framework/core/critter.h"

#include <algorithm>

namespace pop {

namespace {

std::vector<Implementation>& builtInMethods() {
    static NeverDestroyed<std::vector<Implementation>> methods;
    return *methods;
}

std::array<Implementation, 4> collisionMethodsOf(const cCritter& critter) {
    constexpr BOOL (cCritter::*touchCritter)(cCritter*) = &cCritter::touch;
    return {implementationOf(critter, &cCritter::collide),
            implementationOf(critter, &cCritter::collidesWith),
            implementationOf(critter, touchCritter), implementationOf(critter, &cCritter::onTouch)};
}

} // namespace

bool noteBuiltInMethods(const cCritter& critter) {
    for (const Implementation method : collisionMethodsOf(critter)) noteBuiltInMethod(method);
    return true;
}

bool noteBuiltInMethod(Implementation method) {
    if (!isBuiltInMethod(method)) builtInMethods().push_back(method);
    return true;
}

bool isBuiltInMethod(Implementation method) {
    return std::find(builtInMethods().begin(), builtInMethods().end(), method) !=
           builtInMethods().end();
}

OwnMethods ownMethodsOf(const cCritter& critter) {
    const auto [collide, collidesWith, touch, onTouch] = collisionMethodsOf(critter);
    return {!isBuiltInMethod(collide), !isBuiltInMethod(collidesWith) || !isBuiltInMethod(touch),
            !isBuiltInMethod(onTouch)};
}

} // namespace pop

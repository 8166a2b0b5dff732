// Telling a critter whose collisions are Popkit's own from one whose class has its own ideas.
#pragma once

#include "framework/base/internal/overrides.h"

class cCritter;

namespace pop {

/// Each built-in class that overrides a collision method calls this once, from its constructor,
/// where a critter's virtual methods are that class's. They return true, to initialise a static.
bool noteBuiltInMethods(const cCritter& critter);
bool noteBuiltInMethod(Implementation method);

/// Whether it is one that has been noted. Such a method does nothing to a critter that is far away.
bool isBuiltInMethod(Implementation method);

/// Which of the collision methods a critter's class has replaced with its own.
struct OwnMethods {
    bool collide;
    bool collidesWithOrTouch;
    bool onTouch;
};
OwnMethods ownMethodsOf(const cCritter& critter);

} // namespace pop

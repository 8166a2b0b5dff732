#pragma once

#include "framework/core/internal/critteraccess.h"

namespace pop {

/// Calls `visit(object)` for the critter, its listener, its sprite and each of its forces, in that
/// order. Unlike plistener and psprite, it never makes a part that is missing.
template <class Visit> void forEachPart(cCritter& critter, Visit visit) {
    visit(critter);
    if (cListener* listener = CritterAccess::listener(critter)) visit(*listener);
    if (cSprite* sprite = CritterAccess::sprite(critter)) visit(*sprite);
    const OwnedArray<cForce>& forces = *critter.pforcearray();
    for (int index = 0; index < forces.GetSize(); ++index) visit(*forces[index]);
}

} // namespace pop

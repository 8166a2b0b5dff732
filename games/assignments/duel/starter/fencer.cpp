// The compiler warns of an unused parameter, so its name is in a comment until you need it.
#include "fencer.h"

cSpriteFencer::cSpriteFencer(const std::string& picture)
    : pop::SpriteSheet(picture, FRAMEWIDTH, FRAMEHEIGHT) {
    // Set the size, and add the clips.
}

void cSpriteFencer::strike() {}

void cSpriteFencer::hurt() {}

void cSpriteFencer::fall() {}

void cSpriteFencer::face(bool /*left*/) {}

bool cSpriteFencer::isFree() const {
    return true;
}

bool cSpriteFencer::canHit() const {
    return false;
}

void cSpriteFencer::animate(Real dt, cCritter* powner) {
    pop::SpriteSheet::animate(dt, powner);
}

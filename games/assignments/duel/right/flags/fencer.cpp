// Another right answer: the game's calls only set flags, and animate picks the clip from them.
#include "fencer.h"

cSpriteFencer::cSpriteFencer(const std::string& picture)
    : pop::SpriteSheet(picture, FRAMEWIDTH, FRAMEHEIGHT) {
    setHeight(HEIGHT);
    setPixelated(TRUE);
    addClip("stand", {0, 1}, 3);
    addClip("step", {2, 3, 4, 5}, 10);
    addClip("swing", {6, 7, 7, 8, 9, 9, 9, 9}, 10);
    addClip("flinch", {10, 11, 11, 11}, 10);
    addClip("collapse", {12, 13, 14}, 6);
    play("stand");
}

void cSpriteFencer::strike() {
    if (!isFree()) return;
    _isStriking = true;
    _mustRewind = true;
}

void cSpriteFencer::hurt() {
    if (_hasFallen) return;
    _isHurt = true;
    _mustRewind = true;
}

// Nothing ever clears this flag, so a fall is final.
void cSpriteFencer::fall() {
    _hasFallen = true;
}

void cSpriteFencer::face(bool left) {
    if (isFree()) setFlipped(left);
}

bool cSpriteFencer::isFree() const {
    return !_isStriking && !_isHurt && !_hasFallen;
}

// A blow that has just been interrupted is harmless, though its frame shows until the next animate.
bool cSpriteFencer::canHit() const {
    return frame() == HITFRAME && !_isHurt && !_hasFallen;
}

void cSpriteFencer::animate(Real dt, cCritter* powner) {
    pop::SpriteSheet::animate(dt, powner);

    // While a rewind is due, finished() speaks of the old clip, and must not end the new one.
    if (finished() && !_mustRewind) {
        _isStriking = false;
        _isHurt = false;
    }
    chooseClip(powner->speed() > 0);
    if (_mustRewind) restart();
    _mustRewind = false;
    setTint(_isHurt && !_hasFallen ? HURTTINT : CN_WHITE);
}

void cSpriteFencer::chooseClip(bool isMoving) {
    if (_hasFallen)
        playOnce("collapse");
    else if (_isHurt)
        playOnce("flinch");
    else if (_isStriking)
        playOnce("swing");
    else
        play(isMoving ? "step" : "stand");
}

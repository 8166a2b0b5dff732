// A wrong answer: a fallen fencer can be hurt, and then stands up again.
#include "fencer.h"

cSpriteFencer::cSpriteFencer(const std::string& picture)
    : pop::SpriteSheet(picture, FRAMEWIDTH, FRAMEHEIGHT) {
    setHeight(HEIGHT);
    setPixelated(TRUE);
    addClip("idle", {0, 1}, 3);
    addClip("walk", {2, 3, 4, 5}, 10);
    addClip("strike", {6, 7, 7, 8, 9, 9, 9, 9}, 10);
    addClip("hurt", {10, 11, 11, 11}, 10);
    addClip("fall", {12, 13, 14}, 6);
    enter(State::idle);
}

void cSpriteFencer::strike() {
    if (isFree()) enter(State::strike);
}

void cSpriteFencer::hurt() {
    enter(State::hurt);
    restart(); // If the clip was playing already, playOnce has let it go on.
}

void cSpriteFencer::fall() {
    enter(State::fall);
}

void cSpriteFencer::face(bool left) {
    if (isFree()) setFlipped(left);
}

bool cSpriteFencer::isFree() const {
    return _state == State::idle || _state == State::walk;
}

bool cSpriteFencer::canHit() const {
    return frame() == HITFRAME;
}

void cSpriteFencer::animate(Real dt, cCritter* powner) {
    pop::SpriteSheet::animate(dt, powner);
    const bool hasRecovered = finished() && _state != State::fall;
    if (isFree() || hasRecovered) enter(powner->speed() > 0 ? State::walk : State::idle);
}

void cSpriteFencer::enter(State state) {
    _state = state;
    setTint(state == State::hurt ? HURTTINT : CN_WHITE);
    switch (state) {
    case State::idle: play("idle"); break;
    case State::walk: play("walk"); break;
    case State::strike: playOnce("strike"); break;
    case State::hurt: playOnce("hurt"); break;
    case State::fall: playOnce("fall"); break;
    }
}

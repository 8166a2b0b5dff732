// A critter's health, score, age and death.
#include "framework/core/biota.h"
#include <algorithm>
#include <climits>

namespace {

/// A sum that is too large for an int stops at the largest.
int saturated(std::int64_t sum) {
    return static_cast<int>(std::clamp<std::int64_t>(sum, INT_MIN, INT_MAX));
}

} // namespace

void cCritter::setHealth(int health) {
    _health = std::max(health, 0);
    if (_age == 0 && !_listened && !_updated && !_animated && health > 0) _firsthealth = health;
}

void cCritter::addHealth(int change) {
    _health = std::max(saturated(std::int64_t{_health} + change), 0);
}

int cCritter::damage(int hitstrength) {
    checkChange("damage");
    if (_shieldflag || recentlyDamaged()) return 0;
    const pop::CallbackScope scope;
    _lasthit_age = _age;
    _health = std::max(saturated(std::int64_t{_health} - hitstrength), 0);
    if (_health > 0) return 0;
    die();
    return _value;
}

void cCritter::addScore(int points) {
    checkChange("addScore");
    const int before = _score;
    _score = saturated(std::int64_t{_score} + points);
    if (_newlevelscorestep > 0 && _score / _newlevelscorestep > before / _newlevelscorestep)
        addHealth(_newlevelreward);
}

void cCritter::setAge(Real age) {
    _age = notNan(age, "age");
    _lasthit_age = age - 2 * SAFEWAIT; // twice, so that rounding cannot leave it just immune
}

void cCritter::reset() {
    setAge(0);
    _score = 0;
    _health = _firsthealth > 0 ? _firsthealth : STARTHEALTH;
    _acceleration.setZero();
    _spin.setZero();
    setVelocity({});
    moveTo({});
}

void cCritter::respawn() {
    const pop::CallbackScope scope;
    const int score = _score;
    reset();
    _score = score;
}

void cCritter::delete_me() {
    checkChange("die");
    _health = 0;
    if (_pownerbiota) _pownerbiota->requestDeletion(*this);
}

#pragma once

#include <popkit.h>

/// It drifts toward the player, shies from bullets, and splits in two when it is shot.
class cCritterAsteroid : public cCritter {
public:
    enum Size : int { SMALL, MEDIUM, LARGE };

    /// `pace` multiplies its speed, and is passed on to its pieces.
    explicit cCritterAsteroid(cGame* pownergame = nullptr, Size size = LARGE,
                              const cVector& position = {}, Real pace = 1);

    void die() override;
    Size size() const {
        return std::clamp(_size, SMALL, LARGE);
    } // the inspector can set any number

private:
    Size _size;
    Real _pace;
    POP_FIELDS(cCritterAsteroid, cCritter, _size, _pace)
};

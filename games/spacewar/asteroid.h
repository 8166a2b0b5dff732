#pragma once

#include <popkit.h>

/// It drifts toward the player, shies from bullets, and splits in two when it is shot.
class cCritterAsteroid : public cCritter {
    DECLARE_SERIAL(cCritterAsteroid)
public:
    enum Size : int { SMALL, MEDIUM, LARGE };

    /// `pace` multiplies its speed, and is passed on to its pieces.
    explicit cCritterAsteroid(cGame* pownergame = nullptr, Size size = LARGE,
                              const cVector& position = {}, Real pace = 1);

    void copy(cCritter* pcritter) override;
    void die() override;
    Size size() const { return _size; }
    void Serialize(CArchive& ar) override;

private:
    Size _size;
    Real _pace;
};

// What the explorer meets.
#pragma once

#include <popkit.h>

class cCritterDoubloon : public cCritter {
public:
    explicit cCritterDoubloon(cGame* pgame = nullptr);
    void onTouch(cCritter* pother) override;
    POP_FIELDS(cCritterDoubloon, cCritter)
};

class cCritterSunStar : public cCritter {
public:
    explicit cCritterSunStar(cGame* pgame = nullptr);
    void update(CPopView* pview, Real dt) override;
    void onTouch(cCritter* pother) override;
    POP_FIELDS(cCritterSunStar, cCritter)
};

/// It circles its home, and goes for an explorer who comes near that. A pinch costs points, and a
/// jump on its back squashes it.
class cCritterCrab : public cCritter {
public:
    explicit cCritterCrab(cGame* pgame = nullptr, const cVector& home = {});
    void update(CPopView* pview, Real dt) override;
    void onTouch(cCritter* pother) override;

private:
    cVector _home;
    pop::Timer _resting; ///< it runs after a pinch
    POP_FIELDS(cCritterCrab, cCritter, _home, _resting)
};

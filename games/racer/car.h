// The cars. People and robots drive the same class: only the listener differs.
#pragma once

#include <popkit.h>

class cCritterRaceCar : public cCritter {
public:
    static constexpr Real COUNTDOWN = 3; ///< seconds on the grid

    explicit cCritterRaceCar(cGame* pownergame = nullptr, COLORREF color = CN_WHITE);
    /// Place 0 is at the front.
    void lineUp(int place);
    void feellistener(Real dt) override;
    void update(CPopView* pactiveview, Real dt) override;

    /// The point of the track that it must pass next. It counts on from lap to lap.
    int nextPoint() const;
    int lapsDone() const;
    /// True if it has strayed so far that its progress has stopped counting.
    bool isLost() const;
    /// In seconds, or 0 before it has done one.
    Real bestLap() const { return _bestlap; }

private:
    void passPoints();

    int _nextpoint = 0;
    Real _lapstart = COUNTDOWN;
    Real _bestlap = 0;
    POP_FIELDS(cCritterRaceCar, cCritter, _nextpoint, _lapstart, _bestlap)
};

/// A robot driver. It steers for a point some way ahead, no more sharply than a person can.
class cListenerRaceRobot : public cListener {
public:
    /// `lane` is its distance to the left of the middle of the road.
    explicit cListenerRaceRobot(Real lane = 0) : _lane(lane) {}
    void listen(Real dt, cCritter* pcritter) override;

private:
    Real _lane;
    POP_FIELDS(cListenerRaceRobot, cListener, _lane)
};

/// Friction that is small along the wheels, large across them, and larger on grass.
class cForceTyres : public cForce {
public:
    cVector force(cCritter* pcritter) override;
    POP_FIELDS(cForceTyres, cForce)
};

class cSpriteRaceCar : public cSprite {
public:
    void imagedraw(cGraphics* pgraphics, int drawflags) override;
    POP_FIELDS(cSpriteRaceCar, cSprite)
};

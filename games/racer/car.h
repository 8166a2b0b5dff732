// The cars. People and robots drive the same class: only the listener differs.
#pragma once

#include <popkit.h>

class cCritterRaceCar : public cCritter {
    DECLARE_SERIAL(cCritterRaceCar)
public:
    static constexpr Real COUNTDOWN = 3; ///< seconds on the grid

    explicit cCritterRaceCar(cGame* pownergame = nullptr, COLORREF color = CN_WHITE);
    void copy(cCritter* pcritter) override;
    void Serialize(CArchive& ar) override;
    /// Place 0 is at the front.
    void lineUp(int place);
    void feellistener(Real dt) override;
    void update(CPopView* pactiveview, Real dt) override;

    /// The point of the track that it must pass next. It counts on from lap to lap.
    int nextPoint() const { return _nextpoint; }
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
};

/// A robot driver. It steers for a point some way ahead, no more sharply than a person can.
class cListenerRaceRobot : public cListener {
    DECLARE_SERIAL(cListenerRaceRobot)
public:
    /// `lane` is its distance to the left of the middle of the road.
    explicit cListenerRaceRobot(Real lane = 0) : _lane(lane) {}
    void Serialize(CArchive& ar) override { ar.transfer(_lane); }
    void listen(Real dt, cCritter* pcritter) override;

private:
    Real _lane;
};

/// Friction that is small along the wheels, large across them, and larger on grass.
class cForceTyres : public cForce {
    DECLARE_SERIAL(cForceTyres)
public:
    cVector force(cCritter* pcritter) override;
};

class cSpriteRaceCar : public cSprite {
    DECLARE_SERIAL(cSpriteRaceCar)
public:
    void imagedraw(cGraphics* pgraphics, int drawflags) override;
};

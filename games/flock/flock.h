// Flock: be a hawk among thousands of starlings, and catch as many as you can in a minute.
//
// It teaches a listener that reads its neighbours and not the keys, and how to keep a crowd fast:
// cBiota::neighbors and setCollideReach.
#pragma once

#include <popkit.h>

class cGameFlock : public cGame {

public:
    static constexpr int BIRDSPERSEED = 100; ///< so the Critters menu gives 400 to 8,000
    static constexpr int MOSTSEEDS = 200;
    static constexpr Real ROUNDSECONDS = 60;

    cGameFlock();
    void seedCritters() override;
    void adjustGameParameters() override;
    void reset() override;
    void onKeyDown(CPopView* pview, UINT nChar, UINT nFlags) override;
    void drawHud(pop::Hud& hud) override;
    pop::KeyHints keyHints() override;

    int birdCount() const { return BIRDSPERSEED * std::clamp(_seedcount, 0, MOSTSEEDS); }

private:
    void fitFlock();

    pop::Timer _round{ROUNDSECONDS};
    POP_FIELDS(cGameFlock, cGame, _round)
};

/// Craig Reynolds's three rules, and fear of the player.
class cListenerBoid : public cListener {

public:
    void listen(Real dt, cCritter* pcritter) override;
    POP_FIELDS(cListenerBoid, cListener)
};

class cCritterBoid : public cCritter {

public:
    static constexpr Real CRUISESPEED = 9, FLEESPEED = 15;

    explicit cCritterBoid(cGame* pownergame = nullptr);
    int collidesWith(cCritter* /*pother*/) override { return cCollider::DONTCOLLIDE; }
    void animate(Real dt) override;
    POP_FIELDS(cCritterBoid, cCritter)
};

/// Left and Right steer, and Space starts a dive.
class cListenerHawk : public cListener {

public:
    void listen(Real dt, cCritter* pcritter) override;
    pop::KeyHints keyHints(cCritter* pcritter) const override;
    POP_FIELDS(cListenerHawk, cListener)
};

/// It is slower than a frightened bird, except in a dive, and catches only then.
class cCritterHawk : public cCritter {

public:
    explicit cCritterHawk(cGame* pownergame = nullptr);
    void update(CPopView* pactiveview, Real dt) override;
    void reset() override;

    /// It does nothing until the hawk has rested from the last one.
    void dive();
    Real strength() const; ///< 0..1, and 1 when it can dive

private:
    pop::Timer _dive;
    pop::Timer _rest;
    POP_FIELDS(cCritterHawk, cCritter, _dive, _rest)
};

// PickNPop: pop the packing peanuts, and move the jewels under them to the pink box, against the
// clock.
//
// It teaches cursor tools, a game with no player on screen, move boxes and drag boxes, and a time
// limit.
#pragma once

#include <popkit.h>

class cGamePickNPop : public cGame {
public:
    static constexpr int PEANUTS = 30, JEWELS = 5;
    static constexpr Real SECONDS = 45;

    static cRealBox2 packingBox() { return {-7.6f, -5.5f, 2.4f, 4.1f}; }
    static cRealBox2 targetBox() { return {3, -5.5f, 7.6f, 4.1f}; }

    cGamePickNPop();
    void seedCritters() override;
    void adjustGameParameters() override;
    void collideStep() override {} // the discs lie on top of each other
    int score() override { return pop::truncated(Real(cGame::score()) + _scorecorrection); }
    void initializeView(CPopView* pview) override;
    void onKeyDown(CPopView* pview, UINT nChar, UINT nFlags) override;
    void drawBackground(cGraphics* pgraphics, int drawflags) override;
    void drawHud(pop::Hud& hud) override;

private:
    int countJewels(bool delivered) const;
    POP_FIELDS(cGamePickNPop, cGame)
};

/// A disc that drifts about the packing box, on a level of its own. The pin pops it.
class cCritterPeanut : public cCritter {
public:
    explicit cCritterPeanut(cGame* pownergame = nullptr, Real z = 0);
    void die() override;
    BOOL draggable() override { return FALSE; }

protected:
    /// Keeps the disc on its level, inside the box.
    void confineTo(const cRealBox2& box);
    POP_FIELDS(cCritterPeanut, cCritter)
};

/// Popping one costs points. It stays where it is dropped only if that is inside the target box.
class cCritterJewel : public cCritterPeanut {
public:
    explicit cCritterJewel(cGame* pownergame = nullptr, Real z = 0, COLORREF color = CN_RED);
    void update(CPopView* pactiveview, Real dt) override;
    void die() override;
    BOOL draggable() override { return !delivered(); }
    int dragTo(const cVector& position, Real dt) override;
    bool delivered() const { return _state == State::delivered; }

private:
    enum class State { packed, carried, flyingBack, delivered };
    void deliver();

    State _state = State::packed;
    POP_FIELDS(cCritterJewel, cCritterPeanut, _state)
};

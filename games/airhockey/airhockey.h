// Airhockey: first to seven, against a robot or a friend.
//
// It teaches a listener that extends a stock one, a robot that plans in update, walls that do more
// than bounce, moveboxes, and two players at one keyboard.
#pragma once

#include <popkit.h>

class cGameAirhockey : public cGame {
public:
    static constexpr int GOALSTOWIN = 7;
    static constexpr Real GOALWIDTH = 4.2f;

    cGameAirhockey();
    void seedCritters() override;
    void adjustGameParameters() override;
    /// 1 and 2 start a match for that many players.
    void onKeyDown(CPopView* pview, UINT nChar, UINT nFlags) override;
    void initializeViewpoint(cCritterViewer* pviewer) override;
    void drawBackground(cGraphics* pgraphics, int drawflags) override;
    void drawHud(pop::Hud& hud) override;
    pop::KeyHints keyHints() override { return {{{VK_1, VK_2}, "one player, or two"}}; }

    /// The mallet on the left: the robot, or the second player.
    cCritter* prival() const { return _prival; }

private:
    bool _twoplayers = false;
    pop::Ref<cCritter> _prival;
    POP_FIELDS(cGameAirhockey, cGame, _twoplayers, _prival)
};

/// Follows the mouse, or the arrows if they were touched last.
class cListenerMallet : public cListenerCursor {
public:
    void listen(Real dt, cCritter* pcritter) override;
    pop::KeyHints keyHints(cCritter* /*pcritter*/) const override {
        return {{pop::arrowKeys(), "slide the mallet"}};
    }

private:
    bool _usingmouse = false;
    CPoint _lastpointer;
    POP_FIELDS(cListenerMallet, cListenerCursor, _usingmouse, _lastpointer)
};

class cCritterHockeyPlayer : public cCritter {
public:
    /// `side` is 1 for the right half of the rink, and -1 for the left.
    explicit cCritterHockeyPlayer(cGame* pownergame = nullptr, Real side = 1);
    BOOL collide(cCritter* pother) override;
    POP_FIELDS(cCritterHockeyPlayer, cCritter)
};

class cCritterHockeyRobot : public cCritterHockeyPlayer {
public:
    explicit cCritterHockeyRobot(cGame* pownergame = nullptr, cCritter* ppuck = nullptr);
    void update(CPopView* pactiveview, Real dt) override;
    POP_FIELDS(cCritterHockeyRobot, cCritterHockeyPlayer)
};

class cCritterHockeyPuck : public cCritter {
public:
    explicit cCritterHockeyPuck(cGame* pownergame = nullptr);
    void update(CPopView* pactiveview, Real dt) override;
    /// Sends it gently from the middle toward a side.
    void serve(Real side);
    POP_FIELDS(cCritterHockeyPuck, cCritter)
};

/// Its target is the mallet that scores when the puck comes in.
class cCritterHockeyGoal : public cCritterWall {
public:
    explicit cCritterHockeyGoal(cGame* pownergame = nullptr, Real x = 0,
                                cCritter* pscorer = nullptr);
    BOOL collide(cCritter* pother) override;
    POP_FIELDS(cCritterHockeyGoal, cCritterWall)
};

/// Cyan for the right side, and pink for the left.
inline COLORREF hockeyColorOf(Real side) {
    return side > 0 ? pop::palette::cyan : pop::palette::pink;
}

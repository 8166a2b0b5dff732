// A fencer's animation. brief.md says what each method must do.
#pragma once

#include <popkit.h>

class cSpriteFencer : public pop::SpriteSheet {
public:
    static constexpr int FRAMEWIDTH = 48;  ///< In pixels.
    static constexpr int FRAMEHEIGHT = 40; ///< In pixels.
    static constexpr Real HEIGHT = 4;      ///< The height of a frame in the world, in units.
    static constexpr int HITFRAME = 8;     ///< The frame in which the sword is swung.
    static constexpr COLORREF HURTTINT = RGB(255, 90, 90);

    /// `picture` is a sheet in the assets folder.
    explicit cSpriteFencer(const std::string& picture = "knight.png");

    void strike(); ///< The game calls this when the fencer tries to strike.
    void hurt();   ///< The game calls this when the fencer is hit.
    void fall();   ///< The game calls this when the fencer is beaten.
    /// The game calls this in every tick, to say which side the opponent is on.
    void face(bool left);

    /// Whether the fencer is idle or walking. The game lets only a free fencer walk.
    bool isFree() const;
    /// Whether the sword hurts an opponent who is within its reach now.
    bool canHit() const;

    void animate(Real dt, cCritter* powner) override;

private:
    enum class State : std::uint8_t { idle, walk, strike, hurt, fall };

    /// Goes into a state, and shows it. No other method changes the state, the clip or the tint.
    void enter(State state);

    State _state = State::idle;
    POP_FIELDS(cSpriteFencer, pop::SpriteSheet, _state)
};

// Another right answer: it keeps the whole path, and the number of the point that comes next.
// The courier's controller. brief.md says what it must do. Add any fields and methods that you
// need.
#pragma once

#include <popkit.h>

class cCourierController : public OkAvatarController {
public:
    static constexpr Real WALKSPEED = 4; ///< The courier's speed on foot, in units/s.
    static constexpr Real REACH = 1.6f;  ///< The longest step onto a ferry or a quay, in units.

    /// In the map, water and trees are solid, and each quay is marked with a q.
    explicit cCourierController(pop::TileMap* pmap = nullptr) : _pmap(pmap) {}

    void update(float dt, const OkInputState& input, OkObject& courier) override;

    /// The game calls this when the player clicks. `from` is where the courier is now.
    void startAutopilot(const cVector& from, const cVector& to);
    /// Whether the autopilot is still on its way.
    bool isOnAutopilot() const;

    pop::KeyHints keyHints() const override {
        return {{{VK_W, VK_A, VK_S, VK_D}, "walk"}, {{VK_SPACE}, "board a ferry, or get off"}};
    }

private:
    /// Boards the nearest ferry, if one is within REACH.
    void board(OkObject& courier);
    /// Steps onto a quay, if one is within REACH.
    void getOff(OkObject& courier);
    /// The velocity for this tick of a trip. It also counts off the points that have been reached.
    cVector autopilotVelocity(const cVector& here, Real dt);
    void stopAutopilot();

    pop::Ref<pop::TileMap> _pmap;
    std::vector<cVector> _path; ///< The whole of the autopilot's trip.
    std::size_t _next = 0;      ///< The index in _path of the point that it is walking to.
    POP_FIELDS(cCourierController, OkAvatarController, _pmap, _path, _next)
};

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
    pop::Ref<pop::TileMap> _pmap;
    POP_FIELDS(cCourierController, OkAvatarController, _pmap)
};

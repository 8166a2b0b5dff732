// A racing game's camera. brief.md says what it must do.
#pragma once

#include <popkit.h>

/// A camera that trails behind its target, and swings round as the target turns. It is saved in the
/// book's style, with DECLARE_SERIAL and Serialize in place of POP_FIELDS.
class cCameraChase : public OkCamera {
    DECLARE_SERIAL(cCameraChase)
public:
    /// How far the camera's goal is above the target, in units.
    static constexpr Real HEIGHT = 2;
    /// The time in which the camera closes half of the gap to its goal, in seconds.
    static constexpr Real HALFLIFE = 0.2f;

    cCameraChase() : OkCamera("chase") {}
    /// Places and aims the camera. It is called once a tick, and `target` may be null.
    void updateForTarget(const OkObject* target, float dt) override;
    /// Called when the mouse wheel turns. A positive number of notches means closer.
    void zoom(float notches) override;
    /// How far the camera's goal is behind the target, in units, measured horizontally.
    float viewDistance() const override { return _distance; }
    /// Saves or loads the camera. It must transfer each field of this class.
    void Serialize(CArchive& ar) override;

private:
    Real _distance = 6;
};

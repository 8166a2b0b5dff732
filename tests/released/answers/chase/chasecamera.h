#pragma once

#include <popkit.h>

/// Trails behind its target, and swings round as that turns.
class cCameraChase : public OkCamera {
    DECLARE_SERIAL(cCameraChase)
public:
    static constexpr Real HEIGHT = 2;
    static constexpr Real HALFLIFE = 0.2f; ///< seconds

    cCameraChase() : OkCamera("chase") {}
    void updateForTarget(const OkObject* target, float dt) override;
    void zoom(float notches) override;
    float viewDistance() const override { return _distance; }
    void Serialize(CArchive& ar) override;

private:
    Real _distance = 6;
};

#pragma once

#include "framework/avatar/cameraeye.h"
#include "framework/math/internal/randomizerguard.h"

namespace pop {

/// Holds an eye in place, so that nothing else can adopt it or delete it.
class EyeHolder {
public:
    explicit EyeHolder(OkCamera* camera) {
        const RandomizerGuard guard; // adding a camera must not change the game
        _owned = &_eye.emplace(camera);
    }
    CameraEye* eye() const { return _owned; }

private:
    std::optional<CameraEye> _eye;
    Owned<CameraEye> _owned;
};

} // namespace pop

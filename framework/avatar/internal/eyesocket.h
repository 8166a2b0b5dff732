#pragma once

#include "framework/avatar/cameraeye.h"
#include "framework/math/internal/undisturbed.h"

namespace pop {

/// Holds an eye in place, so that nothing else can adopt it or delete it.
class EyeSocket {
public:
    explicit EyeSocket(OkCamera* camera) {
        const UndisturbedDice dice; // adding a camera must not change the game
        _owned = &_eye.emplace(camera);
    }
    CameraEye* eye() const { return _owned; }

private:
    std::optional<CameraEye> _eye;
    Owned<CameraEye> _owned;
};

} // namespace pop

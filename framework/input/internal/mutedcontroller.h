#pragma once

#include "framework/input/controller.h"

#include <utility>

namespace pop {

/// While this lives, and if `muted`, the controller answers as if nobody were touching anything.
class MutedController {
public:
    MutedController(cController& controller, bool muted)
        : _controller(controller), _wasMuted(std::exchange(controller._muted, muted)) {}
    ~MutedController() { _controller._muted = _wasMuted; }
    MutedController(const MutedController&) = delete;
    MutedController& operator=(const MutedController&) = delete;

private:
    cController& _controller;
    bool _wasMuted;
};

} // namespace pop

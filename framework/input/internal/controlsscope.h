#pragma once

#include "framework/input/controller.h"

#include <utility>

namespace pop {

/// While this lives, the controller answers through the controls. Null means as it is.
class ControlsScope {
public:
    ControlsScope(cController& controller, std::shared_ptr<const Controls> controls)
        : _controller(controller), _controls(std::move(controls)),
          _outer(std::exchange(controller._pcontrols, _controls.get())) {}
    ~ControlsScope() { _controller._pcontrols = _outer; }
    ControlsScope(const ControlsScope&) = delete;
    ControlsScope& operator=(const ControlsScope&) = delete;

    static bool anyOn(const cController& controller) { return controller._pcontrols != nullptr; }

private:
    cController& _controller;
    /// Held, since the critter may be given others meanwhile.
    std::shared_ptr<const Controls> _controls;
    const Controls* _outer;
};

} // namespace pop

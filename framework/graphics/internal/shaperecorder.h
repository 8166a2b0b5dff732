#pragma once

#include "framework/graphics/graphics.h"
#include "framework/graphics/internal/drawlist.h"
#include "framework/math/internal/randomizerguard.h"

namespace pop {

/// Something to draw on only to learn what the shapes are. It may be used in the middle of a tick
/// or of a frame, and disturbs neither.
class ShapeRecorder {
public:
    explicit ShapeRecorder(bool in3D) {
        if (in3D)
            _graphics = std::make_unique<cGraphicsOpenGL>();
        else
            _graphics = std::make_unique<cGraphicsMFC>();
        _graphics->beginFrame({}, {800, 600}, 1);
    }
    ~ShapeRecorder() { cGraphics::pdrawing() = _interrupted; }
    ShapeRecorder(const ShapeRecorder&) = delete;
    ShapeRecorder& operator=(const ShapeRecorder&) = delete;

    cGraphics& graphics() const { return *_graphics; }
    const DrawList& list() const { return *_graphics->_plist; }

private:
    RandomizerGuard _dice;
    cGraphics* _interrupted = cGraphics::pdrawing();
    std::unique_ptr<cGraphics> _graphics;
};

} // namespace pop

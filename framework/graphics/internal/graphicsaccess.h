#pragma once

#include "framework/graphics/graphics.h"
#include "framework/graphics/internal/drawlist.h"

namespace pop {

/// The framework's own dealings with drawing, kept out of the API that students see.
class GraphicsAccess {
public:
    /// Draws with the material of whatever sprite is being drawn.
    static void drawSolid(const SharedMesh& mesh, const cMatrix& placement);
    static DrawList& endFrame(cGraphics& graphics) { return graphics.endFrame(); }
    static Hud hudOver(DrawList& list) { return Hud(list); }
};

} // namespace pop

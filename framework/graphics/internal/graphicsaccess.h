#pragma once

#include "framework/graphics/graphics.h"
#include "framework/graphics/internal/drawlist.h"

namespace pop {

/// The framework's own dealings with drawing, kept out of the API that students see.
class GraphicsAccess {
public:
    /// Draws with the material of whatever sprite is being drawn.
    static void drawSolid(const SharedMesh& mesh, const cMatrix& placement);
    /// Draws at the current matrix, white, unlit and with no outline. The shape may be adjusted
    /// until the next one is drawn.
    static Shape& drawMesh(cGraphics& graphics, const SharedMesh& mesh);
    /// A rectangle that holds all that is in view of the current matrix's xy plane, in that frame.
    /// There is none if the view reaches that plane's horizon.
    static std::optional<cRealBox> visibleArea(const cGraphics& graphics);

    /// The frame so far, with the view's size and matrices.
    static DrawList& listOf(cGraphics& graphics) { return *graphics._plist; }
    /// Puts the shapes from this index on in the layer, unless they have one of their own.
    static void giveLayer(cGraphics& graphics, std::size_t firstShape, int layer);
    /// Sorts the shapes from this index on, lowest layer first. Equals keep their order.
    static void sortByLayer(cGraphics& graphics, std::size_t firstShape);
    /// Swaps left and right for the next shapes, in a way that dropRotation keeps.
    static void mirror(cGraphics& graphics);

    static DrawList& endFrame(cGraphics& graphics) { return graphics.endFrame(); }
    static Hud hudOver(DrawList& list) { return Hud(list); }
};

} // namespace pop

// One view's picture as plain data. cGraphics and Hud write it, and the renderer reads it.
#pragma once

#include "framework/graphics/hud.h"
#include "framework/graphics/internal/mesh.h"
#include "framework/graphics/lighting.h"
#include "framework/math/matrix.h"
#include "framework/math/realbox.h"

#include <optional>
#include <string>

namespace pop {

struct Shape {
    SharedMesh mesh;
    cMatrix model;
    /// For a mesh with influences, a matrix for each joint. They are applied before `model`.
    std::shared_ptr<const std::vector<cMatrix>> joints;
    Rgba fill;               ///< alpha 0 for none
    Rgba line;               ///< alpha 0 for none
    Real linePixels = 1;     ///< in a view 600 high
    Real lineWorldWidth = 0; ///< if it is wider than linePixels, it is used instead
    Real glow = 0; ///< of the outline; or for a picture, how much of it is light, from 0 to 1
    bool lit = false;
    bool castsShadow = true; ///< if it is lit and solid
    bool pixelated = false;  ///< whether its picture is enlarged without smoothing
    int layer = 0;           ///< see cSprite::setLayer
    PictureRegion region;    ///< the part of the picture that the mesh shows
    CPoint tiles{1, 1};      ///< how many times the mesh's picture repeats
    /// Low x, low y, high x and high y, in the world.
    std::array<Real, 4> clip = {-BIG_REAL, -BIG_REAL, BIG_REAL, BIG_REAL};

    bool clipped() const { return clip[0] > -BIG_REAL; }
};

/// A soft ball of light that shines in its own colour on any background.
struct Glow {
    cVector center;
    Real radius;
    Rgba color;
};

struct Layer {
    cMatrix view;
    cMatrix projection;
    /// If true, a later shape covers an earlier one. If false, the nearer covers the farther.
    bool painted = true;
    std::vector<Shape> shapes;
    std::vector<Glow> glows;
    Rgba ambient;
    std::vector<Light> lights;
    std::optional<cRealBox> shadowBox; ///< if there is one, the first light casts shadows in it
};

/// Text if it has any, else a picture if it has one, else a rounded rectangle. Lengths are the
/// Hud's units.
struct HudItem {
    std::string text;
    Real x = 0;
    Real y = 0;
    Real width = 0;  ///< of the rectangle; or that at which text wraps, if it is above 0
    Real height = 0; ///< of the rectangle, or of a line of text
    Real cornerRadius = 0;
    Real softness = 0; ///< how far a rectangle's edge fades
    Align align = Align::left;
    Rgba color;
    std::string font = {}; ///< a file in the assets, or empty for the built-in one
    std::shared_ptr<const Image> picture = {};
    PictureRegion region = {};
    bool pixelated = false;
    bool flipped = false;
};

struct DrawList {
    int viewIndex = 0;
    CPoint corner;         ///< of the view, in the area that the views share
    CPoint size{800, 600}; ///< in pixels, before any high-DPI scaling
    Rgba clearColor;
    Layer backdrop; ///< infinitely far away
    Layer world;
    std::vector<HudItem> hud;
};

} // namespace pop

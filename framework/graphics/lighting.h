#pragma once

#include "framework/base/managed.h"
#include "framework/graphics/colors.h"
#include "framework/math/vector.h"

#include <vector>

namespace pop {

/// A directional light: one that is so far away that its rays are parallel, like the sun's.
struct Light {
    cVector direction; ///< The direction in which the light travels.
    COLORREF color = CN_WHITE;
    /// Saves or loads the light.
    void Serialize(CArchive& ar);
};

} // namespace pop

/// The lights of a game's 3D views. It starts with the book's: blue, red and green from +z, and
/// grey from -z.
class cLightingModel : public pop::Managed {
    DECLARE_SERIAL(cLightingModel)
public:
    static constexpr int MAXLIGHTS = 4;

    /// Makes a model with the book's four lights. Each game already has one: see
    /// cGame::plightingmodel.
    explicit cLightingModel(BOOL enablelighting = TRUE) : _enablelighting(enablelighting) {}
    void Serialize(CArchive& ar) override;

    /// Whether lighting is on. When it is off, each shape shows its plain colour.
    BOOL enableLighting() const { return _enablelighting; }
    /// Turns lighting on or off. It is on by default.
    void setEnableLighting(BOOL on) { _enablelighting = on; }
    /// The colour of the ambient light, which reaches every face equally.
    COLORREF ambient() const { return _ambient; }
    /// Sets the ambient light, which reaches every face equally. A darker colour gives darker
    /// shading. The default is `RGB(115, 115, 115)`.
    void setAmbient(COLORREF color) { _ambient = color; }
    /// The directional lights. Only the first casts shadows.
    const std::vector<pop::Light>& lights() const { return _lights; }
    /// Replaces the directional lights. More than MAXLIGHTS, which is 4, is an error.
    void setLights(const std::vector<pop::Light>& lights);
    /// Replaces the lights and the ambient colour with daylight: a warm sun that shines along
    /// `direction`, and a little blue from the opposite side.
    void setSun(const cVector& direction);
    /// Whether shadows are on. They are off by default.
    BOOL shadows() const { return _shadows; }
    /// Turns shadows on or off. The first light casts them, and only inside the game's border.
    void setShadows(BOOL on) { _shadows = on; }

protected:
    BOOL _enablelighting;
    BOOL _shadows = FALSE;
    COLORREF _ambient = RGB(115, 115, 115);
    std::vector<pop::Light> _lights = {{{-1, -0.5f, -1}, RGB(26, 26, 102)},
                                       {{1, -0.5f, -1}, RGB(102, 26, 26)},
                                       {{0, 1, -1}, RGB(26, 102, 26)},
                                       {{0, 0, 1}, RGB(64, 64, 64)}};
};

#pragma once

#include "framework/base/managed.h"
#include "framework/graphics/colors.h"
#include "framework/math/vector.h"

#include <vector>

namespace pop {

/// A lamp so far away that its rays are parallel.
struct Light {
    cVector direction; ///< the way that its light travels
    COLORREF color = CN_WHITE;
    void Serialize(CArchive& ar); ///< stores or loads it
};

} // namespace pop

/// The lights of a game's 3D views. It starts with the book's: blue, red and green from +z, and
/// grey from -z.
class cLightingModel : public pop::Managed {
    DECLARE_SERIAL(cLightingModel)
public:
    static constexpr int MAXLIGHTS = 4;

    /// Each game has one already.
    explicit cLightingModel(BOOL enablelighting = TRUE) : _enablelighting(enablelighting) {}
    void Serialize(CArchive& ar) override;

    /// With it off, each shape shows its plain colour.
    BOOL enableLighting() const { return _enablelighting; }
    void setEnableLighting(BOOL on) { _enablelighting = on; } ///< it starts on
    /// The light that reaches every face.
    COLORREF ambient() const { return _ambient; }
    void setAmbient(COLORREF color) { _ambient = color; } ///< a darker one gives deeper shade
    /// The first casts any shadows.
    const std::vector<pop::Light>& lights() const { return _lights; }
    void setLights(const std::vector<pop::Light>& lights); ///< up to MAXLIGHTS
    /// Daylight: a warm sun that shines this way, and a little blue from the other side.
    void setSun(const cVector& direction);
    BOOL shadows() const { return _shadows; } ///< they start off
    /// The first light casts them, inside the game's border.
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

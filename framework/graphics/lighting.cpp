#include "framework/graphics/lighting.h"

#include "framework/base/archivetypes.h"
#include "framework/base/error.h"

#include <fmt/format.h>

IMPLEMENT_SERIAL(cLightingModel, CObject, 0)

void pop::Light::Serialize(CArchive& ar) {
    ar.transfer(direction, color);
}

void cLightingModel::Serialize(CArchive& ar) {
    ar.transfer(_enablelighting, _shadows, _ambient, _lights);
}

void cLightingModel::setLights(const std::vector<pop::Light>& lights) {
    if (lights.size() > MAXLIGHTS)
        pop::fail(fmt::format("cLightingModel was given {} lights. It can have up to {}.",
                              lights.size(), MAXLIGHTS));
    _lights = lights;
}

void cLightingModel::setSun(const cVector& direction) {
    _ambient = RGB(138, 144, 164);
    _lights = {{direction, RGB(150, 136, 104)}, {-direction, RGB(20, 26, 40)}};
}

#include "framework/sprites/model.h"

#include "framework/assets/internal/model.h"
#include "framework/base/archivetypes.h"
#include "framework/graphics/glshapes.h"

IMPLEMENT_SERIAL(pop::SpriteModel, cSprite, 0)

namespace pop {

SpriteModel::SpriteModel(const std::string& filename)
    : _filename(filename), _model(filename.empty() ? nullptr : model(filename)) {
    _pcolorstyle->setFillColor(CN_WHITE);
}

void SpriteModel::copy(cSprite* psprite) {
    cSprite::copy(psprite);
    if (const auto* original = dynamic_cast<SpriteModel*>(psprite)) {
        _filename = original->_filename;
        _model = original->_model;
    }
}

void SpriteModel::Serialize(CArchive& ar) {
    cSprite::Serialize(ar);
    ar.transfer(_filename);
    if (ar.IsLoading()) _model = _filename.empty() ? nullptr : model(_filename);
}

std::vector<std::string> SpriteModel::clips() const {
    return {};
}

void SpriteModel::play(const std::string& name) {
    _clip = name;
    _once = false;
}

void SpriteModel::playOnce(const std::string& name) {
    _clip = name;
    _once = true;
}

void SpriteModel::restart() {
    _finished = false;
}

void SpriteModel::setHeight(Real height) {
    _radius =
        _model && _model->size.y() > 0 ? height * _model->radius / _model->size.y() : height / 2;
}

int SpriteModel::triangleCount() const {
    std::size_t vertices = 0;
    if (_model)
        for (const Model::Part& part : _model->parts) vertices += part.solid->triangles.size();
    return static_cast<int>(vertices / 3);
}

cRealBox SpriteModel::bounds() const {
    const cVector size =
        _model ? _radius / _model->radius * _model->size : 2 * cVector(_radius, _radius, _radius);
    return {size.z(), size.x(), size.y()};
}

Real SpriteModel::naturalRadius() const {
    return _model ? _model->radius : 1;
}

void SpriteModel::imagedraw(cGraphics* pgraphics, int drawflags) {
    if (!_model) {
        pgraphics->setMaterialColor(CN_PURPLE);
        return glutSolidSphere(_radius, 8, 6);
    }
    const cMatrix fileToSprite(cVector::YAXIS, cVector::ZAXIS, cVector::XAXIS, {});
    const cMatrix placement = fileToSprite * cMatrix::scale(_radius / _model->radius) *
                              cMatrix::translation(-_model->center);
    drawModel(*pgraphics, *_model, placement, Rgba::of(fillColor(), pcolorstyle()->alpha()),
              drawflags);
}

} // namespace pop

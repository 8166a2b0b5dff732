// A model's size and drawing. See also model_clips.cpp and model_upright.cpp.
#include "framework/sprites/model.h"

#include "framework/assets/internal/model.h"
#include "framework/base/archivetypes.h"
#include "framework/base/error.h"
#include "framework/base/internal/context.h"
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
        _lastSeconds = original->_lastSeconds;
        _weight = original->_weight;
        _lastWeight = original->_lastWeight;
        _fading = original->_fading;
        _animatedAt = original->_animatedAt;
        _stance = original->_stance;
        _heading = original->_heading;
    }
}

void SpriteModel::Track::Serialize(CArchive& ar) {
    ar.transfer(clip, once, seconds, lastSeconds, weight, lastWeight);
}

void SpriteModel::Serialize(CArchive& ar) {
    cSprite::Serialize(ar);
    ar.transfer(_filename);
    if (ar.version() >= 4)
        ar.transfer(_lastSeconds, _weight, _lastWeight, _fading, _animatedAt, _stance, _heading);
    if (ar.IsLoading()) _model = _filename.empty() ? nullptr : model(_filename);
}

int SpriteModel::triangleCount() const {
    std::size_t vertices = 0;
    if (_model)
        for (const Model::Part& part : _model->parts) vertices += part.solid->triangles.size();
    return static_cast<int>(vertices / 3);
}

std::vector<std::string> SpriteModel::omissions() const {
    return _model ? _model->omissions : std::vector<std::string>();
}

cRealBox SpriteModel::bounds() const {
    const cVector size =
        _model ? _radius / _model->radius * _model->size : 2 * cVector(_radius, _radius, _radius);
    return {size.z(), size.x(), size.y()};
}

Real SpriteModel::naturalRadius() const {
    return _model ? _model->radius : 1;
}

void SpriteModel::setHeight(Real height) {
    if (!(height > 0) || !std::isfinite(height))
        fail("SpriteModel::setHeight needs a height above 0.");
    const bool isFlat = !_model || _model->size.y() < SMALL_REAL * _model->radius;
    setRadius(isFlat ? height / 2 : height * _model->radius / _model->size.y());
}

void SpriteModel::animate(Real dt, cCritter* powner) {
    _animatedAt = Context::current().tick();
    if (dt > 0) advanceClips(dt);
    if (powner) watchOwner(*powner);
}

void SpriteModel::imagedraw(cGraphics* pgraphics, int drawflags) {
    if (!_model) {
        pgraphics->setMaterialColor(CN_PURPLE);
        return glutSolidSphere(_radius, 8, 6);
    }
    const cMatrix fileToSprite(cVector::YAXIS, cVector::ZAXIS, cVector::XAXIS, {});
    const cMatrix placement = fileToSprite * cMatrix::scale(_radius / _model->radius) *
                              cMatrix::translation(-_model->center);
    // While the game is paused, frames go on blending between ticks in which nothing moved.
    const bool isMoving = _animatedAt == Context::current().tick();
    drawPosedModel(*pgraphics, *_model, poseAt(isMoving ? pgraphics->blend() : 1), placement,
                   Rgba::of(fillColor(), pcolorstyle()->alpha()), drawflags);
}

} // namespace pop

#include "framework/sprites/quake.h"

#include "framework/assets/internal/keyframedmesh.h"
#include "framework/assets/internal/pictures.h"
#include "framework/base/archivetypes.h"
#include "framework/graphics/internal/graphicsaccess.h"
#include "framework/graphics/internal/solids.h"

IMPLEMENT_SERIAL(cSpriteQuake, cSprite, 0)
IMPLEMENT_SERIAL(cSpriteQuakeAlien, cSpriteQuake, 0)
IMPLEMENT_SERIAL(cSpriteQuakeOgro, cSpriteQuake, 0)
IMPLEMENT_SERIAL(cSpriteQuakeRipper, cSpriteQuake, 0)
IMPLEMENT_SERIAL(cSpriteQuakeBigNose, cSpriteQuake, 0)

namespace {

struct FrameRange {
    int first;
    int count;
};

/// A file with too few frames for the state plays all that it has.
FrameRange framesOf(modelState_t state, const pop::KeyframedMesh* pfigure) {
    constexpr std::array<FrameRange, 6> ranges = {
        {{0, 40}, {40, 7}, {47, 14}, {67, 7}, {136, 19}, {178, 6}}};
    const FrameRange range = ranges[std::clamp(state, MODEL_IDLE, MODEL_DIE)];
    return !pfigure || range.first + range.count <= pfigure->frameCount
               ? range
               : FrameRange{0, pfigure->frameCount};
}

} // namespace

cSpriteQuake::cSpriteQuake(const char* modelfile, const char* skinfile,
                           const cVector& correctionpercents)
    : _modelfile(modelfile ? modelfile : ""), _skinfile(skinfile ? skinfile : ""),
      _correctionpercents(correctionpercents) {
    load();
}

cSpriteQuake::cSpriteQuake(Preset preset) : _preset(preset) {
    load();
    _correctionpercents.setZ(0.5f - 1 / (scaleFor(1) * _box.zsize()));
    const pop::Rgba clothes = _pfigure->keyFrame(0).front().tint;
    _pcolorstyle->setFillColor(RGB(255 * clothes.red, 255 * clothes.green, 255 * clothes.blue));
}

void cSpriteQuake::load() {
    _pfigure = _modelfile.empty() ? pop::stockFigure(static_cast<int>(_preset))
                                  : pop::md2Figure(_modelfile);
    if (_pfigure) _box = _pfigure->box();
    _pskin = _pfigure && !_skinfile.empty() ? pop::picture(-1, _skinfile, false) : nullptr;
}

void cSpriteQuake::copy(cSprite* psprite) {
    cSprite::copy(psprite);
    const auto* original = dynamic_cast<cSpriteQuake*>(psprite);
    if (!original) return;
    _preset = original->_preset;
    _modelfile = original->_modelfile;
    _skinfile = original->_skinfile;
    _correctionpercents = original->_correctionpercents;
    _state = original->_state;
    _progress = original->_progress;
    _framerate = original->_framerate;
    load();
}

void cSpriteQuake::Serialize(CArchive& ar) {
    cSprite::Serialize(ar);
    ar.transfer(_preset, _modelfile, _skinfile, _correctionpercents, _state, _progress, _framerate);
    if (ar.IsLoading()) load();
}

void cSpriteQuake::setstate(modelState_t state) {
    if (std::exchange(_state, state) != state) _progress = 0;
}

void cSpriteQuake::animate(Real dt, cCritter* /*powner*/) {
    const Real count = framesOf(_state, _pfigure.get()).count;
    _progress += std::fmax(std::fmin(dt * _framerate, count), 0.0f);
    _progress = _state == MODEL_DIE ? std::min(_progress, count - 1) : std::fmod(_progress, count);
}

int cSpriteQuake::frameAfter(int steps) const {
    const FrameRange range = framesOf(_state, _pfigure.get());
    return range.first +
           (static_cast<int>(std::fmax(std::fmin(_progress, range.count), 0)) + steps) %
               range.count;
}

// As in the book, the mean radius of a file's first frame is a little more than the sprite's. A
// stock figure is a head taller than its ball.
Real cSpriteQuake::scaleFor(Real radius) const {
    if (_modelfile.empty()) return 2.5f * radius / _box.zsize();
    return radius / (0.85f * (_box.xradius() + _box.yradius() + _box.zradius()) / 3);
}

void cSpriteQuake::imagedraw(cGraphics* pgraphics, int drawflags) {
    if (!_pfigure || !pgraphics->is3D()) {
        if (!pgraphics->is3D()) pgraphics->dropRotation();
        return cSprite::imagedraw(pgraphics, drawflags);
    }
    pop::Mesh pose =
        _pfigure->pose(frameAfter(0), frameAfter(1), _progress - std::floor(_progress));
    pose.picture = _pskin;
    const auto solid = std::make_shared<const pop::Mesh>(std::move(pose));
    const cVector shift = glm::vec3(_correctionpercents) * glm::vec3(_box.size());
    pgraphics->setMaterialColor(CN_WHITE, pcolorstyle()->alpha());
    pop::GraphicsAccess::drawSolid(drawflags & DF_WIREFRAME ? pop::wireOf(solid) : solid,
                                   cMatrix::scale(scaleFor(_radius)) *
                                       cMatrix::translation(shift - _box.center()));
}

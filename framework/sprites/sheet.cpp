// A sheet's size and drawing. Its clips are in sheet_clips.cpp.
#include "framework/sprites/sheet.h"

#include "framework/base/archivetypes.h"
#include "framework/base/error.h"
#include "framework/base/internal/required.h"
#include "framework/graphics/internal/graphicsaccess.h"
#include "framework/sprites/internal/sheetframes.h"

#include <fmt/format.h>

IMPLEMENT_SERIAL(pop::SpriteSheet, cSprite, 0)

namespace pop {

SpriteSheet::SpriteSheet(const std::string& picture, int frameWidth, int frameHeight, int spacing,
                         int margin)
    : _pframes(std::make_shared<const SheetFrames>(
          SheetSource{picture, frameWidth, frameHeight, spacing, margin})),
      _aspect(_pframes->aspect()) {
    restart();
}

SpriteSheet::SpriteSheet(const std::string& asepriteJson) : SpriteSheet(asepriteJson, 0, 0) {}

SpriteSheet::~SpriteSheet() = default;

void SpriteSheet::copy(cSprite* psprite) {
    cSprite::copy(psprite);
    if (const auto* original = dynamic_cast<SpriteSheet*>(psprite)) {
        _pframes = original->_pframes;
        _addedClips = original->_addedClips;
    }
}

void SpriteSheet::Serialize(CArchive& ar) {
    cSprite::Serialize(ar);
    SheetSource source = _pframes->source();
    ar.transfer(source.filename, source.frameWidth, source.frameHeight, source.spacing,
                source.margin, _addedClips);
    if (ar.IsLoading()) _pframes = std::make_shared<const SheetFrames>(source);
}

int SpriteSheet::frameCount() const {
    return _pframes->count();
}

void SpriteSheet::setHeight(Real height) {
    setSize(_pframes->aspect() * height, height);
}

void SpriteSheet::setPixelsPerUnit(Real pixels) {
    setHeight(_pframes->frameSize().y / pixels);
}

// As with cSpriteIcon, the radius is a quarter of the width plus the height.
void SpriteSheet::setSize(Real width, Real height) {
    if (!(width > 0 && height > 0) || !std::isfinite(width + height))
        fail(fmt::format("{} needs a width and a height above 0.", className(*this)));
    _aspect = width / height;
    _radius = (width + height) / 4;
}

// The critter's turn is dropped before the sprite's own attitude is applied, so that an offset from
// setCenter stays upright too.
void SpriteSheet::draw(cGraphics* pgraphics, int drawflags) {
    required(pgraphics, "SpriteSheet::draw").pushMatrix();
    if (!_turns) pgraphics->dropRotation();
    cSprite::draw(pgraphics, drawflags);
    pgraphics->popMatrix();
}

void SpriteSheet::imagedraw(cGraphics* pgraphics, int drawflags) {
    const cVector corner = cVector(sizex(), sizey()) / 2;
    if (drawflags & DF_WIREFRAME)
        return pgraphics->drawXYrectangle(-corner, corner, pcolorstyle(), drawflags);
    const SheetFrame shown = _pframes->frame(_frame);
    if (shown.isBlank()) return;

    const Rect& place = shown.place;
    const cVector center(sizex() * (place.x + place.width / 2 - 0.5f),
                         sizey() * (0.5f - place.y - place.height / 2));
    Shape& shape = GraphicsAccess::drawMesh(*pgraphics, pictureMesh(_pframes->picture(), false));
    shape.model *= cMatrix::translation(center) *
                   cMatrix::scale(sizex() * place.width, sizey() * place.height, 1);
    shape.region = shown.region;
    shape.fill = Rgba::of(CN_WHITE, pcolorstyle()->alpha());
}

} // namespace pop

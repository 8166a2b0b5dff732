#include "framework/sprites/icon.h"

#include "framework/assets/internal/pictures.h"
#include "framework/base/archive.h"
#include "framework/base/error.h"
#include "framework/base/internal/likelymistake.h"
#include "framework/base/internal/required.h"
#include "framework/base/log.h"
#include "framework/sprites/internal/fillcolor.h"

#include <fmt/format.h>

IMPLEMENT_SERIAL(cSpriteIcon, cSprite, 0)
IMPLEMENT_SERIAL(cSpriteIconBackground, cSpriteIcon, 0)

namespace {

/// A student's subclass does not count, since its own imagedraw may use the fill colour.
bool ignoresFillColor(const cSprite& sprite) {
    return typeid(sprite) == typeid(cSpriteIcon) || typeid(sprite) == typeid(cSpriteIconBackground);
}

} // namespace

cSpriteIcon::cSpriteIcon(int resourceID, const std::string& filename, BOOL transparent,
                         BOOL presetaspect)
    : _transparent(transparent), _filename(filename),
      _ppicture(pop::picture(resourceID, filename, transparent)) {
    _resourceID = resourceID;
    if (!presetaspect) _aspect = static_cast<Real>(_ppicture->width) / _ppicture->height;
    cSpriteIcon::setRadius(_radius);
}

void cSpriteIcon::copy(cSprite* psprite) {
    cSprite::copy(psprite);
    const auto* original = dynamic_cast<cSpriteIcon*>(psprite);
    if (!original) return;
    _aspect = original->_aspect;
    _transparent = original->_transparent;
    _xtilecount = original->_xtilecount;
    _turnsin2d = original->_turnsin2d;
    _filename = original->_filename;
    _ppicture = original->_ppicture;
}

void cSpriteIcon::Serialize(CArchive& ar) {
    cSprite::Serialize(ar);
    ar.transfer(_aspect, _transparent, _xtilecount, _turnsin2d, _filename);
    if (ar.IsLoading()) _ppicture = pop::picture(_resourceID, _filename, _transparent);
}

void cSpriteIcon::setSize(Real width, Real height) {
    setAspect(width / height);
    _radius = cVector(width, height).magnitude() / 2;
}

void cSpriteIcon::setAspect(Real aspect) {
    if (!(aspect > 0) || !std::isfinite(aspect))
        pop::fail(fmt::format("{} needs a width and a height above 0.", pop::className(*this)));
    const Real size = cSpriteIcon::radius();
    _aspect = aspect;
    cSpriteIcon::setRadius(size);
}

// As in the book, the field _radius is half the diagonal.
void cSpriteIcon::setRadius(Real radius) {
    cSprite::setRadius(2 * radius * std::sqrt(1 + _aspect * _aspect) / (1 + _aspect));
}

void cSpriteIcon::setFillColor(COLORREF color) {
    cSprite::setFillColor(color);
    if (ignoresFillColor(*this) && pop::isFirstWarning("picture fill"))
        pop::warnOfLikelyMistake("cSpriteIcon::setFillColor",
                                 "setFillColor does not show on a cSpriteIcon, since a picture "
                                 "keeps its own colours: use another picture, or a shape such as "
                                 "cPolygon or cSpriteCircle. To colour a picture, call setTint.");
}

void pop::setFillColorQuietly(cSprite& sprite, COLORREF color) {
    if (ignoresFillColor(sprite))
        sprite.cSprite::setFillColor(color);
    else
        sprite.setFillColor(color);
}

int cSpriteIcon::ytilecount() const {
    return _xtilecount > 1
               ? static_cast<int>(std::ceil(std::fmin(_xtilecount / _aspect, 1e6f) - 0.001f))
               : 1;
}

cSpriteIconBackground::cSpriteIconBackground(int resourceID, const cRealBox2& border,
                                             int xtilecount)
    : cSpriteIcon(resourceID, FALSE) {
    setSize(border.xsize(), border.ysize());
    _spriteattitude.setLastColumn(border.center());
    _xtilecount = xtilecount;
    _turnsin2d = TRUE;
}

void cGraphics::drawbitmap(cSpriteIcon* picon, int drawflags) {
    cSpriteIcon& icon = pop::required(picon, "cGraphics::drawbitmap");
    if (drawflags & DF_WIREFRAME)
        return drawXYrectangle(icon.locorner(), icon.hicorner(), icon.pcolorstyle(), drawflags);
    pushMatrix();
    if (!is3D() && !icon._turnsin2d) dropRotation();
    multMatrix(cMatrix::scale(icon.sizex(), icon.sizey(), 1));
    addPicture(icon._ppicture, {std::max(icon.xtilecount(), 1), icon.ytilecount()},
               icon.pcolorstyle()->alpha(), drawflags);
    popMatrix();
}

#include "framework/graphics/colorstyle.h"

#include "framework/base/archive.h"
#include "framework/base/internal/required.h"
#include "framework/math/randomizer.h"

IMPLEMENT_SERIAL(cColorStyle, CObject, 0)

void cColorStyle::copy(cColorStyle* pcolorstyle) {
    *this = pop::required(pcolorstyle, "cColorStyle::copy");
}

void cColorStyle::Serialize(CArchive& ar) {
    ar.transfer(_filled, _edged, _fillcolor, _linecolor, _linewidth, _linewidthweight, _alpha,
                _glow);
}

void cColorStyle::mutate(int mutationflags, Real strength) {
    cRandomizer& dice = *cRandomizer::pinstance();
    if (mutationflags & MF_COLOR) {
        setFillColor(dice.mutateColor(_fillcolor, strength));
        setLineColor(dice.mutateColor(_linecolor, strength));
    }
    if (mutationflags & MF_FILLING && dice.randomBOOL(strength / 2)) _filled = !_filled;
    if (mutationflags & MF_LINEWIDTH)
        _linewidthweight = dice.randomBOOL(0.9f) ? 0 : dice.randomReal(0.05f, 0.2f);
}

cColorStyle pop::neon(COLORREF color) {
    cColorStyle style(TRUE, TRUE, mixColors(palette::night, color, 0.3f), color, 1.7f);
    style.setGlow(1);
    return style;
}

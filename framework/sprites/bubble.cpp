#include "framework/sprites/bubble.h"

#include "framework/base/internal/required.h"
#include "framework/base/statics.h"
#include "framework/math/randomizer.h"
#include "framework/sprites/internal/fillcolor.h"

#include <algorithm>

IMPLEMENT_SERIAL(cSpriteBubble, cSpriteComposite, 0)
IMPLEMENT_SERIAL(cSpriteBubbleGrayscale, cSpriteBubble, 0)
IMPLEMENT_SERIAL(cSpriteBubblePie, cSpriteBubble, 0)
POP_STATICS(cSpriteBubble, ACCENTRELIEF)

cSpriteBubble::cSpriteBubble() {
    add(new cSpriteCircle);
    add(new cPolygon);
    paccentpoly()->setEdged(FALSE);
    cSpriteBubble::setAccentPoly();
    cSpriteBubble::setFillColor(CN_LIGHTGRAY);
}

void cSpriteBubble::setAccent(std::unique_ptr<cPolygon> shape, const cVector2& center) {
    shape->setColorStyle(*member(1)->pcolorstyle());
    shape->setPrismDz(_prismdz);
    shape->setCenter({center.x(), center.y(), ACCENTRELIEF});
    changeMember(1, shape.release());
}

void cSpriteBubble::setAccentPoly() {
    const Real side = 0.33f * member(0)->radius();
    setAccent(std::make_unique<cSpriteRectangle>(0, 0, 2 * side, side), {side, side / 2});
}

void cSpriteBubble::setFillColor(COLORREF color) {
    cSpriteComposite::setFillColor(color);
    const auto lighter = [](int channel) { return std::min(channel + 64, 255); };
    pop::setFillColorQuietly(*member(1), RGB(lighter(GetRValue(color)), lighter(GetGValue(color)),
                                             lighter(GetBValue(color))));
}

void cSpriteBubble::mutate(int mutationflags, Real strength) {
    mutateWhole(mutationflags, strength);
    if (!(mutationflags & cPolygon::MF_COLOR)) return;
    const auto mutated = [&](int channel) {
        return cRandomizer::pinstance()->mutate(channel, 64, 191, strength);
    };
    const int red = mutated(GetRValue(fillColor()));
    const int green = mutated(GetGValue(fillColor()));
    const int blue = mutated(GetBValue(fillColor()));
    setFillColor(RGB(red, green, blue));
}

void cSpriteBubbleGrayscale::setFillColor(COLORREF /*color*/) {
    cSpriteBubble::setFillColor(RGB(200, 200, 200));
    pop::setFillColorQuietly(*member(1), CN_GRAY);
}

cSpriteBubblePie::cSpriteBubblePie(cSprite* psprite) : cSpriteBubblePie() {
    setRadius(pop::required(psprite, "cSpriteBubblePie").radius());
    setFillColor(psprite->fillColor());
}

void cSpriteBubblePie::setAccentPoly() {
    auto slice = std::make_unique<cPolygon>();
    slice->addVertex({});
    for (int step = -2; step <= 2; ++step)
        slice->addVertex(cVector(member(0)->radius(), 0).turn(step * pop::pi / 8));
    setAccent(std::move(slice), {});
}

#pragma once

#include "framework/graphics/colorstyle.h"
#include "framework/math/realbox.h"

namespace pop {

/// The edge of a game's world: a box, with the colours of its floor and its rim.
class Border : public cRealBox {
public:
    /// Takes the box's shape, and keeps its own colours.
    Border& operator=(const cRealBox& box) {
        cRealBox::operator=(box);
        return *this;
    }

    /// The fill colours the floor. Its alpha lets the sky show through, until a colour is set.
    cColorStyle* pcolorstyle() { return &_style; }

private:
    class Style : public cColorStyle {
    public:
        Style() : cColorStyle(TRUE, TRUE, palette::dusk, palette::indigo, 1.7f, 0, 0.3f) {
            setGlow(1);
        }
        void setFillColor(COLORREF color) override {
            cColorStyle::setFillColor(color);
            setAlpha(1);
        }
    };

    Style _style;
};

} // namespace pop

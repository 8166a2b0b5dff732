#pragma once

#include "framework/graphics/colorstyle.h"
#include "framework/math/realbox.h"

namespace pop {

/// The box that holds a game's world, together with the colours of its floor and its outline.
class Border : public cRealBox {
public:
    /// Copies the size and position of `box`. The border's colours do not change.
    Border& operator=(const cRealBox& box) {
        cRealBox::operator=(box);
        return *this;
    }

    /// The border's colours. The fill colour is the floor's, which is translucent until you call
    /// setFillColor. The line colour is the outline's.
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

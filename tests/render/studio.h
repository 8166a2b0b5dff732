// A scene whose pixels a test can read.
#pragma once

#include "framework/platform/glwindow.h"
#include "framework/render/renderer.h"
#include "tests/support/support.h"
#include <set>

namespace test {

/// A 24 x 16 world on a plain ground, at 25 pixels to a unit.
struct Studio : pop::Play<Arena> {
    Studio() : Play(pop::Launch{.size = {600, 400}}) {
        game().setPlayer(new cCritter, FALSE);
        view().setUseBackground(CPopView::NO_BACKGROUND);
    }
    cCritter* block(const cVector& position, COLORREF color, int corners = 4, Real radius = 2) {
        cCritter* critter = game().ball(position);
        critter->setSprite(new cPolygon(corners));
        critter->setRadius(radius);
        critter->psprite()->setColorStyle(cColorStyle(TRUE, FALSE, color));
        return critter;
    }
    void shoot(Real blend = 1, Real scale = 1) {
        renderer.draw(doc(), blend, scale);
        image = renderer.readPixels();
        CHECK_EQUAL(GL_NO_ERROR, glGetError());
    }
    COLORREF at(int x, int y) const {
        const std::uint8_t* pixel =
            &image.rgba.at(4 * (static_cast<std::size_t>(y) * image.width + x));
        return RGB(pixel[0], pixel[1], pixel[2]);
    }
    std::set<COLORREF> colorsIn(int left, int top, int width, int height) const {
        std::set<COLORREF> colors;
        for (int y = top; y < top + height; ++y)
            for (int x = left; x < left + width; ++x) colors.insert(at(x, y));
        return colors;
    }

    pop::GlWindow context = pop::GlWindow::offscreen();
    pop::Renderer renderer;
    pop::Image image;
};

} // namespace test

// A game that can take pictures of its maps.
#pragma once

#include "framework/assets/internal/decoders.h"
#include "framework/graphics/internal/shaperecorder.h"
#include "framework/platform/glwindow.h"
#include "framework/render/renderer.h"
#include "tests/levels/maps.h"

#include <glm/ext/matrix_clip_space.hpp>

namespace test {

inline COLORREF pixelOf(const pop::Image& image, int x, int y) {
    const std::uint8_t* rgba = &image.rgba.at(4 * (static_cast<std::size_t>(y) * image.width + x));
    return RGB(rgba[0], rgba[1], rgba[2]);
}

/// It has a tile set of three 16-pixel tiles side by side: red, green and blue.
struct MapStudio : MapPlay {
    static constexpr COLORREF red = RGB(255, 0, 0), green = RGB(0, 255, 0), blue = RGB(0, 0, 255),
                              black = 0;

    MapStudio() {
        pop::Image tiles{48, 16, std::vector<std::uint8_t>(std::size_t{4} * 48 * 16)};
        for (int pixel = 0; pixel < 48 * 16; ++pixel)
            tiles.rgba[4 * pixel + pixel % 48 / 16] = tiles.rgba[4 * pixel + 3] = 255;
        folder.write("tiles.png", pop::encodePng(tiles));
        game().pplayer()->setVisible(FALSE);
    }
    pop::TileMap& openLayers(const std::string& layers, const std::string& tiles = "") {
        return open("map.tmx", tmx(layers, R"(<image source="tiles.png"/>)" + tiles));
    }
    /// Draws the critters that are in an area of the world, on black.
    void shoot(const cRealBox& area, CPoint pixels) {
        game().processServiceRequests();
        const pop::ShapeRecorder recorder(false);
        recorder.graphics().setProjectionMatrix(
            glm::ortho(area.lox(), area.hix(), area.loy(), area.hiy(), -9.0f, 9.0f));
        recorder.graphics().setClearColor(black);
        game().pbiota()->draw(&recorder.graphics(), 0);
        list = recorder.list();
        list.size = pixels;
        renderer.draw(list);
        image = renderer.readPixels();
    }
    /// The colours at the middles of the tiles of a map that is 4 by 2, as letters.
    std::string letters(const cVector& center = {}) {
        shoot(cRealBox(center, 4, 2), {64, 32});
        std::string text;
        const std::map<COLORREF, char> names = {
            {red, 'r'}, {green, 'g'}, {blue, 'b'}, {black, '.'}};
        for (int cell = 0; cell < 8; ++cell) {
            const COLORREF color = pixelOf(image, cell % 4 * 16 + 8, cell / 4 * 16 + 8);
            text += names.contains(color) ? names.at(color) : '?';
        }
        return text;
    }

    pop::GlWindow context = pop::GlWindow::offscreen();
    pop::Renderer renderer;
    pop::DrawList list;
    pop::Image image;
};

} // namespace test

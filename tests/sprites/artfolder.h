// Small pictures for the tests to draw.
#pragma once

#include "framework/media/imagefile.h"
#include "tests/support/support.h"

namespace test {

inline constexpr COLORREF red = RGB(255, 0, 0), green = RGB(0, 255, 0), blue = RGB(0, 0, 255),
                          yellow = RGB(255, 255, 0);

/// An assets folder that starts with "strip.png": a red, a green, a blue and a yellow frame, each 8
/// pixels square.
struct ArtFolder : Scratch {
    ArtFolder() {
        pop::addAssetFolder(path(""));
        stripes("strip.png", {red, green, blue, yellow}, 8, 8);
    }

    /// Writes a picture of blocks of colour, side by side.
    void stripes(const std::string& name, const std::vector<COLORREF>& colors, int width,
                 int height) const {
        pop::Image image{width * static_cast<int>(colors.size()), height, {}};
        for (int pixel = 0; pixel < image.width * height; ++pixel) {
            const COLORREF color = colors[pixel % image.width / width];
            image.rgba.insert(image.rgba.end(),
                              {GetRValue(color), GetGValue(color), GetBValue(color), 255});
        }
        pop::writePng(image, path(name));
    }
};

} // namespace test

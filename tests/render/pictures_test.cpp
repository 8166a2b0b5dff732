#include "framework/base/internal/bytes.h"
#include "framework/media/imagefile.h"
#include "tests/render/studio.h"

POP_TEST(Pictures, anIndexedPngKeepsItsClearEntry) {
    const pop::Image image = pop::readImage(POPKIT_SOURCE "/tests/assets/palette.png");
    CHECK(image.rgba[3] == 0 && image.rgba[7] == 255 && image.rgba[5] == 255);
}

POP_TEST(Pictures, oneOfAnOddWidthIsDrawnAlikeFromPngAndBmp) {
    constexpr std::array<COLORREF, 6> colors = {RGB(255, 0, 0),   RGB(0, 255, 0),
                                                RGB(0, 0, 255),   RGB(255, 255, 0),
                                                RGB(0, 255, 255), RGB(255, 0, 255)};
    pop::Image image{3, 2, {}};
    for (const COLORREF color : colors)
        image.rgba.insert(image.rgba.end(),
                          {GetRValue(color), GetGValue(color), GetBValue(color), 255});
    // A BMP has its bottom row first, blue first, and each row padded to a multiple of four bytes.
    std::string bitmap = "BM";
    for (const std::uint32_t field : {78, 0, 54, 40, 3, 2, 0x180001, 0, 24, 0, 0, 0, 0})
        pop::putBytes(bitmap, field);
    for (const int pixel : {3, 4, 5, 0, 1, 2}) {
        for (const int channel : {2, 1, 0})
            bitmap += static_cast<char>(image.rgba[4 * pixel + channel]);
        if (pixel % 3 == 2) bitmap.append(3, '\0');
    }
    const test::Scratch scratch;
    pop::addAssetFolder(scratch.path(""));
    pop::writePng(image, scratch.path("six.png"));
    scratch.write("six.bmp", bitmap);

    for (const char* name : {"six.png", "six.bmp"}) {
        test::Studio studio;
        auto* icon = new cSpriteIcon(name);
        icon->setSize(3 / 25.0f, 2 / 25.0f); // a pixel to a pixel
        studio.game().ball({0.5f / 25, 0})->setSprite(icon);
        studio.shoot();
        for (int pixel = 0; pixel < 6; ++pixel)
            CHECK_EQUAL(colors[pixel], studio.at(299 + pixel % 3, 199 + pixel / 3));
    }
}

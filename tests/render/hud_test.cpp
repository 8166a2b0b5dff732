// The HUD's pictures and text: how they are measured, and their pixels.
#include "framework/graphics/internal/graphicsaccess.h"
#include "framework/media/text/direction.h"
#include "framework/media/text/systemfonts.h"
#include "framework/media/text/textlayout.h"
#include "tests/render/studio.h"
#include "tests/sprites/artfolder.h"

namespace {

/// An 800 by 600 HUD on black, at a pixel to a unit.
struct BlankHud {
    BlankHud() { list.clearColor = pop::Rgba::of(RGB(0, 0, 0)); }
    pop::DrawList list;
    pop::Hud hud = pop::GraphicsAccess::hudOver(list);

    void shootIn(test::Studio& studio) {
        studio.renderer.draw(list);
        studio.image = studio.renderer.readPixels();
        list.hud.clear();
    }
};

int rightmostInk(const test::Studio& studio) {
    int x = 799;
    while (x >= 0 && studio.colorsIn(x, 0, 1, 120).size() == 1) --x;
    return x;
}

std::vector<unsigned> glyphsOf(const std::string& text) {
    std::vector<unsigned> glyphs;
    for (const pop::TextLayout::Glyph& glyph : pop::layOutText(text, "", 0).lines.at(0).glyphs)
        glyphs.push_back(glyph.index);
    return glyphs;
}

std::string levelsOf(std::u32string_view text) {
    std::string digits;
    for (const int level : pop::directionLevels(text)) digits += std::to_string(level);
    return digits;
}

} // namespace

POP_TEST(HudPictures, aPictureOrOneFrameIsDrawnInOrderWithThePanels) {
    const test::ArtFolder art;
    test::Studio studio;
    BlankHud page;
    page.hud.picture("strip.png", {0, 0});
    page.hud.picture("strip.png", {0, 100, 0, 50}, {.pixelated = true, .flipped = true});
    page.hud.picture("strip.png", {0, 200, 70}, {.frame = 2, .frameWidth = 8, .frameHeight = 8});
    page.hud.picture("strip.png", {0, 300, 400}, {.pixelated = true, .tint = test::green});
    page.hud.panel({0, 350, 400, 50}, test::red);
    page.shootIn(studio);
    CHECK(studio.at(31, 7) == test::yellow && studio.at(32, 7) == 0 && studio.at(31, 8) == 0);
    CHECK(studio.at(0, 100) == test::yellow && studio.at(199, 149) == test::red);
    CHECK_EQUAL(4, studio.colorsIn(0, 100, 200, 50).size());
    CHECK(studio.colorsIn(0, 200, 70, 70) == std::set{test::blue});
    CHECK(studio.at(350, 320) == test::green && studio.at(350, 370) == test::red);

    const pop::LogCapture log;
    page.hud.picture("strip.png", {}, {.frame = 4, .frameWidth = 8, .frameHeight = 8});
    CHECK_CONTAINS(log.text(), "has no frame 4");
}

POP_TEST(HudText, itIsAsWideAsTextWidthSays) {
    test::Studio studio;
    BlankHud page;
    for (const Real size : {14.4f, 20.0f, 55.0f}) {
        const CString words = "Amélie has 1200 coins\nshort";
        page.hud.text(words, 0, 0, {size});
        page.shootIn(studio);
        POP_ASSERT_NEAR(page.hud.textWidth(words, {size}), rightmostInk(studio), 1 + size / 12);
        CHECK_NEAR(2 * size, page.hud.textHeight(words, {size}));
    }
    CHECK(page.hud.textWidth("") == 0 && page.hud.textHeight("") == 0);
}

POP_TEST(HudText, itWrapsBetweenWordsAndBreaksAWordThatIsTooLong) {
    const BlankHud page;
    const pop::Hud& hud = page.hud;
    const Real twoWords = hud.textWidth("jump over");
    CHECK_NEAR(40, hud.textHeight("jump over jump over", {.wrapWidth = twoWords}));
    CHECK_NEAR(twoWords, hud.textWidth("jump over   jump", {.wrapWidth = twoWords + 30}));
    CHECK_NEAR(hud.textWidth("jump"), hud.textWidth("jump over", {.wrapWidth = twoWords - 1}));
    CHECK_NEAR(60, hud.textHeight("HHHHHHH", {.wrapWidth = hud.textWidth("HHH")}));
    CHECK_NEAR(60, hud.textHeight("abc", {.wrapWidth = 1}));
    CHECK_NEAR(60, hud.textHeight("a\n\nb", {.wrapWidth = 100}));

    // Japanese breaks between letters, but a full stop never starts a line.
    const pop::LogCapture quiet;
    const float threeLetters = pop::layOutText("得分得", "", 0).lines[0].width;
    CHECK_EQUAL(2, pop::layOutText("得分得。", "", threeLetters).lines[0].glyphs.size());
}

POP_TEST(HudText, aGameCanBringItsOwnFont) {
    const test::ArtFolder art;
    // The built-in font serves as one, once its lines are made twice as high.
    std::string font(pop::builtInFont().begin(), pop::builtInFont().end());
    const auto byteAt = [&](std::size_t index) { return static_cast<unsigned char>(font[index]); };
    for (const auto& [tag, offset] : {std::pair("hhea", 4), {"OS/2", 68}}) {
        const std::size_t record = font.find(tag) + 8;
        font[(byteAt(record + 1) << 16U) + (byteAt(record + 2) << 8U) + byteAt(record + 3) +
             offset] += 4;
    }
    art.write("tall.ttf", font);
    art.write("cut.ttf", font.substr(0, 600));
    art.write("page.ttf", "<html>Not found</html>");

    const pop::Play<pop::EmptyGame> play;
    BlankHud page;
    const Real usual = page.hud.textWidth("Score");
    const Real narrow = page.hud.textWidth("Score", {.font = "tall.ttf"});
    CHECK(narrow > 0.4f * usual && narrow < 0.7f * usual);
    page.hud.setFont("tall.ttf");
    CHECK_EQUAL(narrow, page.hud.textWidth("Score"));
    for (const char* bad : {"cut.ttf", "page.ttf", "tal.ttf"}) {
        const pop::LogCapture log;
        for (int frame = 0; frame < 2; ++frame)
            CHECK_EQUAL(usual, page.hud.textWidth("Score", {.font = bad}));
        CHECK_EQUAL(1, log.lines().size());
        CHECK_CONTAINS(log.text(), bad);
    }
}

POP_TEST(HudText, eachScriptIsDrawnFromAFontThatHasItOrElseWarnedOf) {
    for (const auto& [text, letters] : {std::pair<const char*, std::u32string>("得分", U"得分"),
                                        {"スコア", U"スコア"},
                                        {"점수", U"점수"},
                                        {"Điểm số", U"Điểmsố"},
                                        {"♥ ★ ←", U"♥★←"},
                                        {"\u0378\u0379", U"\u0378"}}) {
        test::Studio studio;
        BlankHud page;
        const pop::LogCapture log;
        for (int frame = 0; frame < 2; ++frame) {
            page.hud.text(text, 0, 0, {40});
            page.shootIn(studio);
        }
        CHECK(rightmostInk(studio) > 35);
        const bool isInstalled = pop::systemFontWith(letters) != nullptr;
        CHECK_EQUAL(isInstalled ? 0 : 1, log.lines().size());
        if (!isInstalled) CHECK_CONTAINS(log.text(), "so a box stands in");
    }
}

POP_TEST(HudText, rightToLeftTextRunsThatWayWithItsNumbersIntact) {
    CHECK_EQUAL("0001111000", levelsOf(U"ab אב גcd!"));
    CHECK_EQUAL("11122222111", levelsOf(U"אב 1,250 ג!"));
    CHECK_EQUAL("111122111", levelsOf(U"אב (ab) ג"));
    CHECK_EQUAL("0000000", levelsOf(U"a (12)%"));
    CHECK(pop::leftToRightOrder({0, 1, 2, 2, 1, 0}) ==
          std::vector<std::size_t>({0, 4, 2, 3, 1, 5}));

    const pop::LogCapture quiet;
    const std::vector<unsigned> shown = glyphsOf("אב 12");
    CHECK(shown.at(0) == glyphsOf("1")[0] && shown.at(1) == glyphsOf("2")[0]);
    CHECK(shown.at(3) == glyphsOf("ב")[0] && shown.at(4) == glyphsOf("א")[0]);
    // An Arabic letter has another shape in the middle of a word.
    if (pop::systemFontWith(U"ب")) CHECK(glyphsOf("ببب").at(1) != glyphsOf("ب").at(0));
}

POP_TEST(Card, shrinksARowThatIsTooLongToFit) {
    struct Game : pop::EmptyGame {
        void drawHud(pop::Hud& hud) override {
            pop::drawCard(hud, {.rows = {{"Up", "take the gems, and keep out of the light"}}});
        }
    };
    pop::Play<Game> play;
    std::vector<Real> sizes;
    for (const pop::HudItem& item : play.view().OnDraw().hud)
        if (!item.text.empty()) sizes.push_back(item.height);
    CHECK(sizes.size() == 2 && sizes[0] == 21 && sizes[1] > 12 && sizes[1] < 18);
}

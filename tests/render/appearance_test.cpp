// Tints, flips, layers, frames and tiles, as pixels.
#include "framework/assets/internal/pictures.h"
#include "framework/graphics/internal/graphicsaccess.h"
#include "tests/render/studio.h"
#include "tests/sprites/artfolder.h"

namespace {

using Colors = std::set<COLORREF>;

template <class Sprite> Sprite* showInMiddle(test::Studio& studio, Sprite* psprite) {
    studio.game().ball({})->setSprite(psprite);
    return psprite;
}

/// A floor of 40 by 40 tiles, which all show one region of a picture.
class SpriteTileFloor : public cSprite {
public:
    SpriteTileFloor(const std::string& picture, const pop::PictureRegion& region) {
        pop::Mesh mesh;
        mesh.setPicture(pop::picture(-1, picture, false));
        for (int x = -20; x < 20; ++x)
            for (int y = -20; y < 20; ++y)
                mesh.addTile(
                    {cVector(x, y + 1), cVector(x + 1, y + 1), cVector(x + 1, y), cVector(x, y)},
                    region);
        _mesh = std::make_shared<const pop::Mesh>(std::move(mesh));
    }
    void imagedraw(cGraphics* pgraphics, int /*drawflags*/) override {
        pop::GraphicsAccess::drawMesh(*pgraphics, _mesh);
        visible = pop::GraphicsAccess::visibleArea(*pgraphics);
    }
    std::optional<cRealBox> visible;

private:
    pop::SharedMesh _mesh;
};

} // namespace

POP_TEST(Appearance, aPictureCanBeCrispFlippedAndTinted) {
    const test::ArtFolder art;
    art.stripes("pair.png", {test::yellow, test::blue}, 1, 1);
    test::Studio studio;
    cSpriteIcon* picon = showInMiddle(studio, new cSpriteIcon("pair.png"));
    picon->setHeight(4);
    studio.shoot();
    CHECK(studio.colorsIn(210, 200, 180, 1).size() > 50);
    picon->setPixelated(TRUE);
    studio.shoot();
    CHECK(studio.colorsIn(210, 160, 180, 80) == Colors({test::yellow, test::blue}));
    CHECK_EQUAL(test::yellow, studio.at(250, 200));
    picon->setFlipped(TRUE);
    picon->setTint(RGB(0, 255, 128));
    studio.shoot();
    CHECK_EQUAL(RGB(0, 0, 128), studio.at(250, 200));
    CHECK_EQUAL(test::green, studio.at(350, 200));
    CHECK_EQUAL(test::green, studio.view().sniff({2, 0}));
}

POP_TEST(Appearance, aCompositePassesItsLookToItsMembers) {
    const test::ArtFolder art;
    test::Studio studio;
    cSpriteLoop* ploop = showInMiddle(studio, new cSpriteLoop);
    ploop->add(new cSpriteIcon("strip.png"));
    ploop->setRadius(5);
    ploop->setFlipped(TRUE);
    ploop->setPixelated(TRUE);
    studio.shoot();
    CHECK_EQUAL(test::yellow, studio.at(150, 200));
    CHECK_EQUAL(4, studio.colorsIn(110, 200, 380, 1).size());
}

POP_TEST(Appearance, aHigherLayerIsInFrontAndEqualOnesKeepTheirOrder) {
    test::Studio studio;
    studio.view().setUseBackground(CPopView::FULL_BACKGROUND);
    cSprite* pfirst = studio.block({}, test::red)->psprite();
    cSprite* psecond = studio.block({}, test::green)->psprite();
    const auto frontWith = [&](int first, int second) {
        pfirst->setLayer(first);
        psecond->setLayer(second);
        studio.shoot();
        CHECK_EQUAL(studio.view().sniff({0.1f, 0.2f}), studio.at(302, 195));
        return studio.at(302, 195);
    };
    const COLORREF usual = frontWith(0, 0);
    CHECK_EQUAL(usual, frontWith(5, 5));
    CHECK_EQUAL(usual, frontWith(-5, -5)); // and still in front of the background
    CHECK_EQUAL(test::red, frontWith(1, 0));
    CHECK_EQUAL(test::green, frontWith(0, 1));
    CHECK_EQUAL(test::green, frontWith(-1, 0));
}

POP_TEST(Appearance, noFrameOrTileBleedsAtAnyZoom) {
    const test::ArtFolder art;
    test::Studio studio;
    cCritter& critter = *studio.game().ball({0.013f, 0.021f});
    for (const int side : {16, 15}) {
        const std::string name = "bands" + std::to_string(side) + ".png";
        art.stripes(name, {test::red, test::green, test::red, test::red}, side, side);
        for (const Real zoom : {0.05f, 0.13f, 0.31f, 0.64f, 1.7f, 9.0f}) {
            auto* psheet = new pop::SpriteSheet(name, side, side);
            psheet->setFrame(1);
            psheet->setHeight(zoom);
            critter.setSprite(psheet);
            studio.shoot();
            const Colors seen = studio.colorsIn(170, 70, 260, 260);
            CHECK(seen.contains(test::green));
            for (const COLORREF color : seen)
                CHECK(GetRValue(color) <= GetRValue(pop::palette::night));

            critter.setSprite(new SpriteTileFloor(name, {Real(side), 0, Real(side), Real(side)}));
            critter.psprite()->setSpriteAttitude(cMatrix::scale(zoom));
            critter.psprite()->setPixelated(side == 15);
            studio.shoot();
            CHECK(studio.colorsIn(280, 180, 40, 40) == Colors{test::green});
        }
    }
    const cRealBox visible =
        dynamic_cast<SpriteTileFloor&>(*critter.psprite()).visible.value_or(cRealBox());
    POP_ASSERT_NEAR(cVector(24, 16) / 9, visible.size(), 0.01);
}

POP_TEST(Appearance, aTrimmedFrameKeepsItsPlaceAndASheetStaysUpright) {
    const test::ArtFolder art;
    art.write("trimmed.json", R"({"meta": {"image": "strip.png"}, "frames": [{
        "frame": {"x": 16, "y": 0, "w": 8, "h": 8}, "trimmed": true,
        "spriteSourceSize": {"x": 8, "y": 0, "w": 8, "h": 8}, "sourceSize": {"w": 16, "h": 16}}]})");
    test::Studio studio;
    cCritter& hero = *studio.game().ball({}, {-1, -1});
    auto* psheet = new pop::SpriteSheet("trimmed.json");
    psheet->setPixelsPerUnit(4);
    psheet->setCenter({0, 1});
    hero.setSprite(psheet);
    studio.tick();
    hero.moveTo({});
    studio.shoot();
    CHECK(studio.colorsIn(301, 126, 48, 48) == Colors{test::blue});
    CHECK(!studio.colorsIn(200, 100, 99, 200).contains(test::blue));
    CHECK(!studio.colorsIn(200, 176, 200, 100).contains(test::blue));
    CHECK_EQUAL(test::blue, studio.view().sniff({1, 2}));
    psheet->setFlipped(TRUE);
    studio.shoot();
    CHECK(studio.colorsIn(251, 126, 48, 48) == Colors{test::blue});
}

#include "tests/render/studio.h"

using test::Studio;

POP_TEST(Renderer, putsACritterWhereItIsAtAnyDensity) {
    Studio studio;
    studio.block({6, 4}, CN_RED);
    for (const int scale : {1, 2}) {
        studio.shoot(1, scale);
        CHECK_EQUAL(600 * scale, studio.image.width);
        CHECK_EQUAL(CN_RED, studio.at(450 * scale, 100 * scale));
        CHECK_EQUAL(pop::palette::night, studio.at(450 * scale, 300 * scale));
    }
}

POP_TEST(Renderer, aLowerIndexIsOnTopWhateverItsMesh) {
    Studio studio;
    studio.block({-1.5f, 0}, CN_RED, 4);
    studio.block({0, 0}, CN_GREEN, 8);
    studio.block({1.5f, 0}, CN_BLUE, 4);
    studio.shoot();
    CHECK(studio.at(280, 200) == CN_RED && studio.at(330, 200) == CN_GREEN &&
          studio.at(365, 200) == CN_BLUE);
}

POP_TEST(Renderer, smoothsSlantingEdges) {
    Studio studio;
    studio.block({}, CN_WHITE, 5);
    studio.shoot();
    CHECK(studio.colorsIn(305, 140, 50, 55).size() > 12);
}

POP_TEST(Renderer, showsAWrappingCritterInAllFourCornersAndClipsItToTheWorld) {
    Studio studio;
    studio.block({11.8f, 7.8f}, CN_RED);
    studio.view().pviewpointcritter()->zoom(0.8f); // the world is now 60..540 by 40..360
    studio.shoot();
    for (const CPoint corner : {CPoint(73, 53), CPoint(526, 53), CPoint(73, 346), CPoint(526, 346)})
        CHECK_EQUAL(CN_RED, studio.at(corner.x, corner.y));
    CHECK_EQUAL(pop::palette::night, studio.at(558, 46));
}

POP_TEST(Renderer, drawsBetweenTicks) {
    Studio studio;
    studio.block({}, CN_RED, 8, 0.3f)->setVelocity({96, 0});
    studio.tick();
    studio.shoot(0.5f);
    CHECK(studio.at(320, 200) == CN_RED && studio.at(300, 200) != CN_RED &&
          studio.at(340, 200) != CN_RED);
}

POP_TEST(Renderer, lightsAPrismsSidesApartFromItsTopUnderAStarrySky) {
    Studio studio;
    studio.block({}, RGB(150, 150, 150))->setPrismDz(3);
    studio.view().setViewMode(pop::ViewMode::fly);
    studio.view().setUseBackground(CPopView::FULL_BACKGROUND);
    studio.view().pviewpointcritter()->setViewpoint({0, -14, 8}, {}, FALSE);
    studio.shoot();
    // The book's red light comes from the left, and its blue one from the right.
    const COLORREF top = studio.at(300, 140);
    const COLORREF left = studio.at(270, 250);
    const COLORREF right = studio.at(330, 250);
    CHECK(GetBValue(top) > GetBValue(left) + 20 && GetRValue(top) > GetRValue(right) + 20);
    CHECK(GetRValue(left) > GetBValue(left) + 5 && GetBValue(right) > GetRValue(right) + 5);
    const std::set<COLORREF> sky = studio.colorsIn(0, 0, 600, 30);
    CHECK(
        std::any_of(sky.begin(), sky.end(), [](COLORREF color) { return GetGValue(color) > 100; }));
}

POP_TEST(Renderer, writesTextCentredOnItsPlace) {
    Studio studio;
    studio.command({pop::Command::Kind::pause, 1});
    studio.tick();
    studio.shoot();
    CHECK(studio.colorsIn(250, 345, 50, 22).size() > 30 &&
          studio.colorsIn(300, 345, 50, 22).size() > 30);
    CHECK_EQUAL(1, studio.colorsIn(360, 345, 50, 22).size());
}

POP_TEST(Renderer, drawCallsDependOnTheShapesAndNotOnTheCritters) {
    Studio studio;
    for (int index = 0; index < 2000; ++index)
        studio.block(cRealBox(20, 12).randomVector(), CN_RED, 3 + index % 8, 1 + index * 1e-4f);
    studio.shoot();
    // A fill and an outline for each shape, and the border.
    CHECK_EQUAL(2 * 8 + 1, studio.renderer.drawCalls());
}

POP_TEST(Renderer, smallShapesThatComeInCrowdsTakeOneDrawCall) {
    Studio studio;
    for (int index = 0; index < 2000; ++index)
        studio.block(cRealBox(20, 12).randomVector(), CN_RED, 3 + index % 8, 0.1f + index * 1e-4f);
    studio.shoot();
    CHECK_EQUAL(2, studio.renderer.drawCalls()); // the other is the border
}

POP_TEST(Renderer, eachViewShowsItsOwnViewer) {
    Studio studio;
    studio.block({}, CN_RED);
    studio.command({pop::Command::Kind::split, 2});
    studio.script("hold Ctrl+Left 72");
    studio.shoot();
    CHECK(studio.at(75, 200) == CN_RED && studio.at(150, 200) != CN_RED &&
          studio.at(450, 200) == CN_RED);
}

POP_TEST(Renderer, showsAPictureUprightWithItsAlpha) {
    const test::Scratch scratch;
    pop::addAssetFolder(scratch.path(""));
    pop::Image image{24, 16, {}};
    constexpr std::array<std::array<std::uint8_t, 4>, 6> blocks = {{{255, 0, 0, 255},
                                                                    {0, 255, 0, 255},
                                                                    {0, 0, 255, 255},
                                                                    {255, 255, 0, 255},
                                                                    {9, 9, 9, 0},
                                                                    {255, 255, 255, 128}}};
    for (int pixel = 0; pixel < 24 * 16; ++pixel)
        for (const std::uint8_t level : blocks[pixel % 24 / 8 + pixel / 24 / 8 * 3])
            image.rgba.push_back(level);
    pop::writePng(image, scratch.path("blocks.png"));

    Studio studio;
    auto* icon = new cSpriteIcon("blocks.png");
    icon->setSize(6, 4);
    cCritter* critter = studio.game().ball({});
    critter->setSprite(icon);
    critter->setAttitude(cMatrix::zRotation(pop::pi));
    studio.block({}, RGB(0, 0, 0), 4, 7);
    studio.shoot();
    CHECK(studio.at(250, 175) == RGB(255, 0, 0) && studio.at(350, 175) == RGB(0, 0, 255));
    CHECK(studio.at(250, 225) == RGB(255, 255, 0) && studio.at(300, 225) == RGB(0, 0, 0));
    POP_ASSERT_NEAR(128, GetRValue(studio.at(350, 225)), 1);
    icon->setTurnsIn2D(TRUE);
    studio.shoot();
    CHECK_EQUAL(RGB(255, 0, 0), studio.at(350, 225));
}

POP_TEST(Renderer, aSkyboxShowsItsFloorIn2DAndNeverHidesTheWorldIn3D) {
    Studio studio;
    studio.game().setBorder(24, 16, 12);
    studio.game().pskybox()->setSideColors(CN_GREEN);
    studio.game().setBackgroundBitmap(IDB_SMOOTHBRICK);
    studio.view().setUseBackground(CPopView::FULL_BACKGROUND);
    studio.block({}, CN_BLUE);
    studio.shoot();
    CHECK(GetRValue(studio.at(100, 120)) > 130);
    studio.view().setViewMode(pop::ViewMode::fly);
    studio.shoot();
    CHECK(GetBValue(studio.at(300, 200)) > 200 &&
          studio.colorsIn(290, 0, 20, 150).contains(CN_GREEN));
}

POP_TEST(Renderer, lightsAFaceAsTheModelSaysAndShadowsWhatIsBehind) {
    Studio studio;
    studio.view().setViewMode(pop::ViewMode::fly);
    studio.view().pviewpointcritter()->setViewpoint({0, 0, 30}, {}, FALSE);
    (new cCritterWall(cRealBox(cVector(), 20, 14, 0.2f), &studio.game()))
        ->setFillColor(RGB(200, 200, 200));
    cCritter* tower = studio.block({-2, 0}, CN_RED, 4, 1);
    tower->setPrismDz(8);
    cLightingModel& lighting = *studio.game().plightingmodel();
    lighting.setEnableLighting(FALSE);
    studio.shoot();
    CHECK_EQUAL(RGB(200, 200, 200), studio.at(290, 200));

    lighting.setEnableLighting(TRUE);
    lighting.setAmbient(RGB(51, 51, 51));
    lighting.setLights({{{2, 0, -1}, CN_WHITE}});
    studio.shoot();
    CHECK(GetRValue(studio.at(290, 200)) > 120);
    lighting.setShadows(TRUE);
    studio.shoot();
    CHECK_EQUAL(RGB(40, 40, 40), studio.at(290, 200));
    CHECK(GetRValue(studio.at(290, 120)) > 120);
    CHECK_FAILS(lighting.setLights(std::vector<pop::Light>(5)), "up to 4");
}

// Models and what is partly clear, as pixels.
#include "tests/render/studio.h"
#include "tests/sprites/artfolder.h"
#include "tests/support/gltffile.h"

namespace {

/// Seen in 3D from +z, with no lighting, against black.
struct ModelStudio : test::ArtFolder, test::Studio {
    ModelStudio() {
        game().setBorder(24, 16, 12);
        view().setGraphicsClass(RUNTIME_CLASS(cGraphicsOpenGL));
        view().pviewpointcritter()->setViewpoint(cVector::ZAXIS);
        game().plightingmodel()->setEnableLighting(FALSE);
        backdrop = show(painted(R"("baseColorFactor":[0,0,0,1])"), -4);
        backdrop->setHeight(14);
    }
    static std::string painted(const std::string& pbr, const std::string& more = "") {
        return test::paintedSquare(R"("materials":[{"pbrMetallicRoughness":{)" + pbr + "}" + more +
                                   "}]");
    }
    pop::SpriteModel* show(const std::string& gltf, Real z = 0) {
        const std::string name = fmt::format("shown{}.gltf", ++count);
        write(name, gltf);
        auto* pmodel = new pop::SpriteModel(name);
        pmodel->setHeight(8);
        cCritter* pcritter = game().ball(cVector(0, 0, z));
        pcritter->setSolid(FALSE);
        pcritter->setFixedflag(TRUE);
        pcritter->setSprite(pmodel);
        pcritter->setAttitude(pcritter->upFrame().attitudeFor(0));
        return pmodel;
    }
    /// The colours that it shows a little to the left and the right of the middle.
    std::array<COLORREF, 2> halves() {
        shoot();
        return {at(275, 190), at(325, 190)};
    }
    pop::SpriteModel* backdrop;
    int count = 0;
};

/// Its left half is solid red, and its right half is blue with this alpha.
std::string redAndBlueSquare(int alpha, const std::string& material, const std::string& lookup = "",
                             const std::string& sampler = "") {
    const pop::Image image{2, 1, {255, 0, 0, 255, 0, 0, 255, static_cast<std::uint8_t>(alpha)}};
    return test::paintedSquare(
        test::GltfFile::texture(image, R"("magFilter":9728)" + sampler) +
        R"(,"materials":[{"pbrMetallicRoughness":{"baseColorTexture":{"index":0)" + lookup + "}}" +
        material + "}]");
}

void checkColorNear(COLORREF expected, COLORREF actual) {
    const auto channels = [](COLORREF color) {
        return cVector(GetRValue(color), GetGValue(color), GetBValue(color));
    };
    POP_ASSERT_NEAR(channels(expected), channels(actual), 3);
}

void checkHalves(const std::string& gltf, COLORREF left, COLORREF right) {
    ModelStudio studio;
    studio.show(gltf);
    const std::array<COLORREF, 2> halves = studio.halves();
    checkColorNear(left, halves[0]);
    checkColorNear(right, halves[1]);
}

} // namespace

POP_TEST(ModelPixels, aFactorAVertexColourAndAPictureOfOneGreyLookAlike) {
    constexpr COLORREF grey = RGB(128, 128, 128);
    checkHalves(ModelStudio::painted(R"("baseColorFactor":[0.2159,0.2159,0.2159,1])"), grey, grey);
    checkHalves(test::paintedSquare(R"("materials":[{}])", R"(,"COLOR_0":4)"), grey, grey);
    checkHalves(test::paintedSquare(
                    test::GltfFile::texture({1, 1, {128, 128, 128, 255}}) +
                    R"(,"materials":[{"pbrMetallicRoughness":{"baseColorTexture":{"index":0}}}])"),
                grey, grey);
    checkHalves(ModelStudio::painted(R"("baseColorFactor":[0,0,0,1])",
                                     R"(,"emissiveFactor":[0.2159,0.2159,0.2159])"),
                grey, grey);
}

POP_TEST(ModelPixels, alphaIsIgnoredCutOutOrBlendedByItsMode) {
    checkHalves(redAndBlueSquare(100, ""), test::red, test::blue);
    checkHalves(redAndBlueSquare(100, R"(,"alphaMode":"MASK")"), test::red, RGB(0, 0, 0));
    checkHalves(redAndBlueSquare(100, R"(,"alphaMode":"MASK","alphaCutoff":0.3)"), test::red,
                test::blue);
    checkHalves(redAndBlueSquare(100, R"(,"alphaMode":"BLEND")"), test::red, RGB(0, 0, 100));
}

POP_TEST(ModelPixels, aPictureFollowsItsCoordinatesSamplerAndTransform) {
    const std::string second = R"(,"texCoord":1)";
    checkHalves(redAndBlueSquare(255, "", second), test::red, test::blue);
    checkHalves(redAndBlueSquare(255, "", second, R"(,"wrapS":33071)"), test::blue, test::blue);
    checkHalves(redAndBlueSquare(255, "", second, R"(,"wrapS":33648)"), test::blue, test::red);
    checkHalves(
        redAndBlueSquare(255, "", R"(,"extensions":{"KHR_texture_transform":{"offset":[0.5,0]}})"),
        test::blue, test::red);
}

POP_TEST(ModelPixels, whatIsPartlyClearIsInOrderWhicheverWasMadeFirst) {
    const auto glass = [](const std::string& color) {
        return ModelStudio::painted(R"("baseColorFactor":[)" + color + ",0.5]",
                                    R"(,"alphaMode":"BLEND")");
    };
    for (const bool nearerIsFirst : {true, false}) {
        ModelStudio studio;
        if (nearerIsFirst) studio.show(glass("1,0,0"), 2);
        studio.show(glass("0,0,1"), 0);
        if (!nearerIsFirst) studio.show(glass("1,0,0"), 2);
        checkColorNear(RGB(128, 0, 64), studio.halves()[0]);
    }
}

POP_TEST(ModelPixels, aSkinIsDrawnWhereItsPoseIsPicked) {
    ModelStudio studio;
    pop::SpriteModel* parm = studio.show(test::skinnedArm());
    studio.shoot();
    const pop::Image atRest = studio.image;
    parm->playOnce("bend");
    studio.tick(60);
    studio.shoot();
    CHECK(studio.image.rgba != atRest.rgba);
    int white = 0, wrong = 0;
    for (int y = 140; y < 260; y += 3) {
        for (int x = 240; x < 360; x += 3) {
            cCritter* ppicked = studio.view().pick({x, y}).critter;
            const bool isWhite = GetRValue(studio.at(x, y)) > 127;
            white += isWhite;
            wrong += isWhite != (ppicked && ppicked->psprite() == parm);
        }
    }
    CHECK(white > 100);
    CHECK(wrong < white / 10); // Pixels on an edge may go either way.
}

POP_TEST(ModelPixels, aSkinsShadowFollowsItsPose) {
    ModelStudio studio;
    studio.backdrop = studio.show(ModelStudio::painted(""), -3);
    studio.backdrop->setHeight(14);
    cLightingModel& lighting = *studio.game().plightingmodel();
    lighting.setEnableLighting(TRUE);
    lighting.setSun(-cVector::ZAXIS);
    lighting.setShadows(TRUE);
    pop::SpriteModel* parm = studio.show(test::skinnedArm(), 1);
    parm->setFillColor(test::red);
    studio.view().pviewpointcritter()->setViewpoint(cVector(1, 0, 1));
    const auto topOfShadow = [&] {
        studio.shoot();
        const int lit = GetGValue(studio.at(330, 120));
        for (int y = 120; y < 280; ++y)
            for (int x = 310; x < 380; ++x)
                if (const int green = GetGValue(studio.at(x, y));
                    green > 30 && green < lit - 40 && GetRValue(studio.at(x, y)) < green + 20)
                    return y;
        return 400;
    };
    const int atRest = topOfShadow();
    parm->playOnce("bend");
    studio.tick(60);
    const int bent = topOfShadow();
    CHECK(bent > atRest + 15 && bent < 400);
}

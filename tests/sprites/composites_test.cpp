#include "tests/support/support.h"

#include "framework/graphics/internal/graphicsaccess.h"
#include "framework/graphics/internal/solids.h"

POP_TEST(PolyPolygon, putsASpinningTipOnEachVertex) {
    cPolyPolygon shape;
    CHECK_FAILS(shape.setTipShape(new cPolygon(3)), "needs setBasePoly before setTipShape");
    shape.setBasePoly(new cPolygon(4));
    auto* tip = new cPolygon(3);
    tip->setRadius(0.25f);
    shape.setTipShape(tip);
    CHECK_NEAR(1.25, shape.radius());
    CHECK_NEAR(cVector(0, 1), shape.member(2)->center());
    CHECK_NEAR(1.3 * shape.prismDz(), shape.ptipshape()->prismDz());
    shape.setTipAngVelocity(pop::pi);
    shape.animate(0.5f, nullptr);
    CHECK_NEAR(cVector(-1, 0), shape.member(2)->spriteattitude().column(0));
    shape.setBasePoly(new cPolygon(6));
    CHECK_NEAR(cVector(-1, 0), shape.member(4)->center());
}

POP_TEST(PolyPolygon, F17_theTripleKindCanBeAskedFor) {
    pop::Play<pop::EmptyGame> play;
    const std::unique_ptr<cSprite> sprite(play.game().randomSprite(cGame::ST_TRIPLEPOLYPOLYGONS));
    CHECK(dynamic_cast<cPolyPolygon&>(*sprite).ptipshape()->IsKindOf(RUNTIME_CLASS(cPolyPolygon)));
    CHECK(sprite->radius() >= cCritter::MINRADIUS && sprite->radius() <= cCritter::MAXRADIUS);
}

POP_TEST(Bubble, itsHighlightIsALighterShade) {
    cSpriteBubble bubble;
    bubble.setFillColor(RGB(10, 100, 250));
    CHECK_EQUAL(RGB(74, 164, 255), bubble.paccentpoly()->fillColor());
    CHECK_NEAR(cVector(0.33f, 0.165f, 0.1f), bubble.paccentpoly()->center());
    bubble.setRadius(2);
    const cSpriteBubblePie pie(&bubble);
    CHECK_NEAR(2, pie.radius());
    CHECK_EQUAL(6, pie.paccentpoly()->vertCount());
    cSpriteBubbleGrayscale grey;
    grey.setFillColor(CN_RED);
    CHECK_EQUAL(RGB(200, 200, 200), grey.fillColor());
}

POP_TEST(Loop, turnsAFrameEachTimeItsWaitIsPast) {
    cSpriteLoop loop;
    for (const int corners : {3, 4, 5}) loop.add(new cPolygon(corners));
    std::string frames;
    for (int step = 0; step < 6; ++step) {
        loop.animate(0.15f, nullptr);
        frames += std::to_string(loop.showIndex());
    }
    CHECK_EQUAL("011220", frames);
    loop.setRadius(3);
    CHECK_NEAR(3, loop.member(2)->radius());
}

POP_TEST(Directional, showsTheSectorThatItsCritterHeadsInto) {
    cSpriteDirectional sprite;
    for (int count = 0; count < 4; ++count) sprite.add(new cSprite);
    cCritter critter;
    std::string shown;
    for (const cVector& heading :
         {cVector(1, -0.9f), cVector(0.9f, 1), cVector(-1, 0), cVector(0, -1)}) {
        critter.setVelocity(heading);
        sprite.animate(0, &critter);
        shown += std::to_string(sprite.showIndex());
    }
    CHECK_EQUAL("0123", shown);
}

POP_TEST(Solids, aSphereClonesWholeAndABoxKeepsItsProportions) {
    const std::unique_ptr<cSprite> twin(cSpriteSphere(2.5f).clone());
    CHECK_EQUAL(2.5f, twin->radius());
    cSprite3DBox box(4, 8, 8);
    CHECK_NEAR(6, box.radius());
    box.setRadius(3);
    CHECK_NEAR(cVector(2, 4, 4), box.spriteattitude() * cVector(1, 1, 1));
}

POP_TEST(Solids, aSphereIsRoundIn2DWhicheverWayItFaces) {
    cGraphicsMFC graphics;
    graphics.loadMatrix(cMatrix::xRotation(pop::pi / 2));
    cSpriteSphere(2).draw(&graphics);
    CHECK_NEAR(cVector(0, 2),
               pop::GraphicsAccess::endFrame(graphics).world.shapes.at(0).model.column(1));
}

POP_TEST(Solids, eachRegularOneHasItsEdgesAllOfOneLength) {
    for (const auto& [faces, edges] : {std::pair(4, 6), {6, 12}, {8, 12}, {12, 30}, {20, 30}}) {
        const pop::Mesh mesh = pop::polyhedronMesh(faces);
        CHECK_EQUAL(2 * edges, mesh.edges.size()); // each is on two faces
        for (const auto& [from, to] : mesh.edges)
            CHECK_NEAR(mesh.edges[0][0].distanceTo(mesh.edges[0][1]), from.distanceTo(to));
    }
}

POP_TEST(Solids, aStudentsImagedrawReachesTheGlutShapes) {
    struct Doughnut : cSprite {
        void imagedraw(cGraphics* pgraphics, int /*drawflags*/) override {
            pgraphics->setMaterialColor(RGB(255, 0, 0));
            for (const Real size : {1.0f, 2.0f}) glutSolidTorus(size / 4, size, 8, 12);
        }
    };
    cGraphicsOpenGL graphics;
    Doughnut().draw(&graphics);
    const std::vector<pop::Shape>& shapes = pop::GraphicsAccess::endFrame(graphics).world.shapes;
    CHECK(shapes.size() == 2 && shapes[0].mesh == shapes[1].mesh && shapes[0].lit &&
          shapes[0].fill.red == 1);
    CHECK_EQUAL(8 * 12 * 6, shapes[0].mesh->triangles.size());
    CHECK_FAILS(glutSolidCube(1), "only while something is being drawn");
}

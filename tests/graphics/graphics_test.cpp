#include "tests/support/mesharea.h"
#include "tests/support/support.h"

#include "framework/graphics/internal/graphicsaccess.h"

namespace {

/// What the sprite alone puts on the list.
template <class Graphics = cGraphicsMFC> std::vector<pop::Shape> shapesOf(cSprite& sprite) {
    Graphics graphics;
    sprite.draw(&graphics);
    return pop::GraphicsAccess::endFrame(graphics).world.shapes;
}

} // namespace

POP_TEST(Graphics, shapesThatDifferOnlyInSizeShareAMesh) {
    cPolygon small(5);
    cPolygon large(5);
    cPolygon other(6);
    small.setRadius(0.37f);
    large.setRadius(11);
    CHECK(shapesOf(small)[0].mesh == shapesOf(large)[0].mesh);
    CHECK(shapesOf(small)[0].mesh != shapesOf(other)[0].mesh);
}

POP_TEST(Graphics, aVertexChangedThroughItsReferenceShows) {
    cPolygon shape(4);
    const pop::SharedMesh before = shapesOf(shape)[0].mesh;
    shape.getVertex(0) *= 2;
    CHECK(shapesOf(shape)[0].mesh != before);
}

POP_TEST(Graphics, aPolygonIsFlatIn2DAndALitPrismIn3D) {
    cPolygon square(4);
    const pop::Shape flat = shapesOf(square)[0];
    const pop::Shape prism = shapesOf<cGraphicsOpenGL>(square)[0];
    CHECK(!flat.lit && prism.lit);
    CHECK_EQUAL(2 * 3, flat.mesh->triangles.size());
    CHECK_EQUAL(12 * 3, prism.mesh->triangles.size());
    CHECK_NEAR(square.prismDz(), prism.model.column(2).z());
}

POP_TEST(Graphics, unbalancedMatricesGetASentence) {
    const pop::Play<pop::EmptyGame> play;
    cGraphicsMFC graphics;
    CHECK_FAILS(graphics.popMatrix(), "popMatrix more often than pushMatrix");
    const pop::LogCapture log;
    graphics.pushMatrix();
    pop::GraphicsAccess::endFrame(graphics);
    CHECK_CONTAINS(log.text(), "pushMatrix more often than popMatrix");
}

POP_TEST(ColorStyle, F17_savingKeepsWeightAndAlpha) {
    cColorStyle style(TRUE, FALSE, CN_RED, CN_BLUE, 2, 0.25f, 0.5f);
    CArchive out;
    style.Serialize(out);
    CArchive in(out.bytes());
    cColorStyle loaded;
    loaded.Serialize(in);
    CHECK(loaded.lineWidthWeight() == 0.25f && loaded.alpha() == 0.5f);
    CHECK(!loaded.edged() && loaded.fillColor() == CN_RED);
}

POP_TEST(Hud, isAlwaysAtLeast800By600) {
    pop::DrawList list;
    list.size = {1920, 1080};
    CHECK_NEAR(600, pop::GraphicsAccess::hudOver(list).height());
    list.size = {400, 600};
    pop::Hud narrow = pop::GraphicsAccess::hudOver(list);
    CHECK_NEAR(800, narrow.width());
    narrow.bar({0, 0, 100, 10}, 7, CN_RED);
    CHECK_EQUAL(100, list.hud.back().width);
}

POP_TEST(Graphics, aMeshIsKeptOnlyWhileFramesUseIt) {
    pop::Play<pop::EmptyGame> play;
    const auto shapeOfPlayer = [&] { return play.view().OnDraw().world.shapes.at(1).mesh; };
    play.view().setUseBackground(CPopView::NO_BACKGROUND);
    const std::weak_ptr<const pop::Mesh> first = shapeOfPlayer();
    for (int frame = 0; frame < 130; ++frame) CHECK(shapeOfPlayer() == first.lock());
    play.game().pplayer()->setSprite(new cPolygon(7));
    for (int frame = 0; frame < 130; ++frame) shapeOfPlayer();
    CHECK(first.expired());
}

POP_TEST(Graphics, eachRegularSolidOfRadiusOneHasItsAreaAndItsEdge) {
    struct Solid {
        void (*solid)();
        void (*wire)();
        Real area;
        Real edge;
    };
    for (const Solid& each : {Solid{glutSolidTetrahedron, glutWireTetrahedron, 4.6188f, 1.633f},
                              {glutSolidOctahedron, glutWireOctahedron, 6.9282f, 1.4142f},
                              {glutSolidDodecahedron, glutWireDodecahedron, 10.5146f, 0.7136f},
                              {glutSolidIcosahedron, glutWireIcosahedron, 9.5745f, 1.0515f}}) {
        cGraphicsOpenGL graphics;
        graphics.setMaterialColor(CN_RED);
        each.solid();
        each.wire();
        const std::vector<pop::Shape>& shapes =
            pop::GraphicsAccess::endFrame(graphics).world.shapes;
        CHECK_NEAR(each.area, test::areaOf(*shapes.at(0).mesh));
        const pop::Mesh& wire = *shapes.at(1).mesh;
        CHECK(wire.triangles.empty() && !wire.edges.empty());
        for (const auto& [from, to] : wire.edges) CHECK_NEAR(each.edge, from.distanceTo(to));
    }
}

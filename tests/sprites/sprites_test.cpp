#include "tests/support/support.h"

POP_TEST(Sprite, itsRadiusIncludesItsScale) {
    cSprite sprite;
    sprite.setSpriteAttitude(cMatrix::scale(2));
    CHECK_NEAR(1.1, sprite.radius());
    sprite.setRadius(3);
    CHECK_NEAR(3, sprite.radius());
    CHECK_EQUAL(CN_BLUE, sprite.fillColor());
}

POP_TEST(Polygon, recentresAndRescalesOnlyWhenAsked) {
    cPolygon shape(3);
    CHECK_NEAR(cVector(-0.5f, 0.86603f), shape.getVertex(1));
    shape.setVertex(0, {5, 0});
    shape.setVertex(1, {-1, 2});
    shape.setVertex(2, {-1, -1});
    CHECK_EQUAL(1, shape.radius());
    shape.fixCenterAndRadius();
    CHECK_NEAR(4.01386, shape.radius());
    shape.setRadius(0.6f);
    CHECK_NEAR(cVector(0.59793f, -0.04983f), shape.getVertex(0));
    CHECK_FAILS(shape.getVertex(3), "Index 3");
    CHECK_FAILS(cPolygon(-2), "cannot have -2 vertices");
}

POP_TEST(Polygon, shrinksToNothingAndGrowsBack) {
    cPolygon shape(4);
    shape.setRadius(-1);
    CHECK_EQUAL(0, shape.radius());
    shape.setRadius(2);
    CHECK_NEAR(cVector(2, 0), shape.getVertex(0));
}

POP_TEST(Polygon, makesStarsAndAsteroids) {
    cPolygon shape;
    shape.setStarPolygon(5, 0.4f, {}, 2);
    CHECK(shape.vertCount() == 10 && !shape.convex());
    CHECK_NEAR(cVector(0.64721f, 0.47023f), shape.getVertex(1));
    shape.changeVertexcount(-20);
    CHECK_EQUAL(2, shape.vertCount());
    for (int trial = 0; trial < 50; ++trial) {
        shape.setRandomAsteroidPolygon(7, 9, 0.2f);
        CHECK(shape.vertCount() >= 7 && shape.vertCount() <= 9);
    }
}

POP_TEST(Polygon, aCloneSharesNothing) {
    cPolygon original(5);
    original.setFillColor(CN_GREEN);
    const std::unique_ptr<cSprite> twin(original.clone());
    original.setFillColor(CN_RED);
    original.setRadius(4);
    CHECK(twin->fillColor() == CN_GREEN && twin->radius() == 1);
    CHECK_EQUAL(5, dynamic_cast<cPolygon&>(*twin).vertCount());
}

POP_TEST(Composite, scalesAndColoursAllItsMembers) {
    cSpriteComposite composite;
    composite.add(new cSpriteCircle);
    composite.add(new cSpriteRectangle(0, 0, 6, 8));
    CHECK_NEAR(5, composite.radius());
    composite.setRadius(1);
    composite.setFillColor(CN_PURPLE);
    const std::unique_ptr<cSprite> twin(composite.clone());
    composite.changeMember(1, new cSprite);
    CHECK_NEAR(0.2, composite.radius());
    CHECK_NEAR(1, twin->radius());
    CHECK_EQUAL(CN_PURPLE, dynamic_cast<cSpriteComposite&>(*twin).member(1)->fillColor());
}

#include "tests/support/support.h"

#include <glm/ext/matrix_transform.hpp>

POP_TEST(Vector, percentIsDotAndStarIsCross) {
    const cVector u(1, 2, 3);
    const cVector v(-2, 0.5f, 4);
    CHECK_EQUAL(11, u % v);
    CHECK_EQUAL(cVector(6.5f, -10, 4.5f), u * v);
    CHECK_NEAR(cVector(-3.25f, 2.5f, 10.25f), u + 2 * v - u / 4);
    CHECK_NEAR(0.85885, angleBetween(u, v));
    CHECK_NEAR(5.49779, cVector(1, -1).angle());
}

POP_TEST(Vector, keepsTheBooksHabits) {
    cVector v(1, 2, 3);
    v.set(3, 4);
    CHECK_EQUAL(3, v.z());
    CHECK_NEAR(cVector(-0.28234f, 4.99202f, 3), v.turn(0.7f));
    CHECK_NEAR(-0.28234, v.x());
    v /= 0;
    CHECK(v.isFinite());
    CHECK_EQUAL(cVector::XAXIS, cVector().normalize());
    CHECK_EQUAL(0, angleBetween(v, cVector()));
}

POP_TEST(Vector, F13_flatVectorsHaveATrueCrossProduct) {
    CHECK_EQUAL(cVector(0, 0, -6), cVector2(0, 2) * cVector2(3, 0));
    CHECK_EQUAL(cVector(1, 2), cVector(cVector2(cVector(1, 2, 3))));
}

POP_TEST(Matrix, appliesItsRightFactorFirst) {
    const cVector point(1, -2, 0.5f);
    cMatrix m = cMatrix::translation({3, 1, -1}) * cMatrix::zRotation(0.6f);
    CHECK_NEAR(cVector(4.95462f, -0.08603f, -0.5f), m * point);
    m *= cMatrix::xRotation(-0.9f);
    CHECK_NEAR(cVector(4.30616f, 0.86182f, 0.87746f), m * point);
    CHECK_NEAR(point, m.inverse() * (m * point));
    CHECK_EQUAL(3, m.elements()[3]);
    CHECK_FAILS(m.column(4), "no column 4");
}

POP_TEST(Matrix, agreesWithGlm) {
    const cVector axis = cVector(0.3f, -0.4f, 1.2f).direction();
    const cMatrix theirs = glm::rotate(glm::mat4(1), 1.3f, glm::vec3(axis));
    const cMatrix ours = cMatrix::rotation(cSpin(1.3f * axis));
    for (int column = 0; column < 3; ++column)
        POP_ASSERT_NEAR(theirs.column(column), ours.column(column), 1e-6);
}

POP_TEST(Matrix, F13_turnsAUnitVectorToItsOpposite) {
    for (const cVector& from : {cVector::XAXIS, cVector::ZAXIS, cVector(1, 2, 3).direction()})
        CHECK_NEAR(-from, cMatrix::rotationFromUnitToUnit(from, -from) * from);
}

POP_TEST(Line, measuresAndMeetsAPlane) {
    const cLine line({0, 0, 4}, {2, 0, -2});
    CHECK_NEAR(3, line.distanceTo({0, 3, 4}));
    CHECK_NEAR(cVector(3, 0, 1), cPlane({0, 0, 1}, cVector::ZAXIS).intersect(line));
}

POP_TEST(Box, sortsItsCornersAndMeasures) {
    const cRealBox box({4, 3, 1}, cVector(-2, -1, -1));
    CHECK_EQUAL(cVector(-2, -1, -1), box.locorner());
    CHECK_EQUAL(cVector(3.25f, 2.25f, 0.25f), box.innerBox(0.75f).hicorner());
    CHECK_EQUAL(BOX_HIX, box.outcode({4, 0}));
    CHECK_EQUAL(BOX_LOX | BOX_HIY | BOX_HIZ, box.outcode({-3, 5, 2}));
    CHECK_NEAR(5, box.distanceTo({7, 7}));
    CHECK_NEAR(cVector(4, 1), box.closestSurfacePoint({3.5f, 1}));
    POP_ASSERT_NEAR(cRealBox::MINSIZE, cRealBox(4, 3).zsize(), 1e-7);
    CHECK(box.innerBox(50).inside(box.center()));
}

POP_TEST(Box, wrapsAndBounces) {
    const cRealBox box({-2, -1, -1}, cVector(4, 3, 1));
    cVector point(-2.5f, 3.25f);
    CHECK_EQUAL(BOX_HIY_LOX, box.wrap(point));
    CHECK_NEAR(cVector(3.5f, -0.75f), point);
    point = {3.9f, 0};
    cVector velocity(3, 1);
    CHECK_EQUAL(BOX_HIX, box.addBounce(point, velocity, 0.5f, 0.1f));
    CHECK_NEAR(cVector(3.9f, 0.1f), point);
    CHECK_NEAR(cVector(-1.5f, 1), velocity);
}

POP_TEST(Box, F11_clampReportsTheRightFaceAndKeepsInwardSpeed) {
    const cRealBox box(4, 4, 4);
    cVector point(0, 0, -3);
    cVector velocity(0, 1, -1);
    CHECK_EQUAL(BOX_LOZ, box.clamp(point, velocity));
    CHECK_EQUAL(cVector(0, 1, 0), velocity);
    point = {0, -3};
    CHECK_EQUAL(BOX_LOY, box.clamp(point, velocity));
    CHECK_EQUAL(cVector(0, 1, 0), velocity);
}

POP_TEST(Box, F12_aPointOnTheEdgeStaysAndOneComingInIsNotTurnedBack) {
    const cRealBox box(4, 4);
    for (const Real edge : {-2.0f, 2.0f}) {
        cVector point(edge, 0);
        box.wrap(point);
        CHECK_EQUAL(edge, point.x());
    }
    cVector point(3, 0);
    cVector velocity(-1, 0);
    box.addBounce(point, velocity, 1, 0.1f);
    CHECK_EQUAL(-1, velocity.x());
}

POP_TEST(Ray, meetsBoxesBallsAndBothFacesOfATriangle) {
    const OkRay ray{{0, 0, 10}, {0, 0, -2}};
    Real distance = -1;
    CHECK(ray.intersectsBox({-1, -1, -1}, {1, 1, 2}, &distance) && distance == 4);
    CHECK(ray.intersectsSphere({0, 0.6f, 1.2f}, 1, &distance));
    CHECK_NEAR(4, distance);
    CHECK(ray.intersectsTriangle({-1, -1, 4}, {1, -1, 4}, {0, 1, 4}, &distance) && distance == 3);
    CHECK(ray.intersectsTriangle({1, -1, 2}, {-1, -1, 2}, {0, 1, 2}, &distance) && distance == 4);
    CHECK(ray.intersectsBox({-1, -1, 9}, {1, 1, 11}, &distance) && distance == 0);
    CHECK(ray.transformed(cMatrix::scale(3)).intersectsSphere({}, 6, &distance) && distance == 4);
    CHECK(!ray.intersectsBox({-1, -1, 11}, {1, 1, 12}, &distance) &&
          !ray.intersectsSphere({0, 0, 12}, 1, &distance));
    CHECK(!ray.intersectsTriangle({1, 1}, {2, 1}, {1, 2}, &distance) &&
          !ray.intersectsBox({1, 1, 1}, {2, 2, 2}, &distance) && distance == 4);
}

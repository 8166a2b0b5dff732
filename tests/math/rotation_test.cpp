#include "tests/support/support.h"

using pop::radians;

POP_TEST(Rotation, facesMinusZAndTurnsLeftForAPositiveYaw) {
    CHECK_NEAR(-cVector::ZAXIS, OkRotation().getForwardVector());
    const OkRotation turned(radians(30), radians(90), 1);
    CHECK_NEAR(cVector(-0.866f, 0.5f, 0), turned.getForwardVector());
    CHECK_NEAR(-cVector::ZAXIS, turned.getRightVector());
    CHECK_NEAR(cVector(0.5f, 0.866f, 0), turned.getUpVector());
    CHECK_NEAR(cMatrix::yRotation(radians(90)) * cMatrix::xRotation(radians(30)) *
                   cMatrix::zRotation(1) * cVector(1, 2, 3),
               turned.transformPoint({1, 2, 3}));
}

POP_TEST(Rotation, lookAtUsesUpOnlyInAVerticalView) {
    CHECK_NEAR(cVector(2, -1, 2) / 3,
               OkMath::lookAt({1, 1, 1}, {3, 0, 3}, cVector::XAXIS).getForwardVector());
    CHECK_NEAR(cVector::ZAXIS, OkMath::lookAt({0, 9, 0}, {}, cVector::ZAXIS).getUpVector());
    CHECK_NEAR(cVector::XAXIS, OkMath::lookAt({}, {0, 9, 0}, cVector::XAXIS).getUpVector());
    CHECK_EQUAL(0, OkMath::lookAt({0, 9, 0}, {0.01f, 0, 0}).getYaw());
}

POP_TEST(Rotation, goesFrom179ToMinus179Through180) {
    const OkRotation from(0, radians(179));
    CHECK_NEAR(radians(179.5f), from.toward({0, radians(-179)}, 0.25f).getYaw());
    CHECK_NEAR(radians(-179.5f), from.toward({0, radians(-179)}, 0.75f).getYaw());
}

POP_TEST(UpFrame, followsTheWorldsShapeUnlessItIsSet) {
    pop::Play<test::Arena> flat;
    CHECK(flat.game().up() == cVector::ZAXIS && flat.game().upIsZ());
    CHECK_NEAR(cVector::YAXIS, flat.game().pplayer()->upFrame().attitudeFor(0).column(0));
    pop::Play<test::DeepArena> deep;
    CHECK(deep.game().up() == cVector::YAXIS && !deep.game().upIsZ());
    deep.game().setUp(cVector::ZAXIS);
    CHECK(deep.game().upIsZ());
    CHECK_FAILS(deep.game().setUp(cVector::XAXIS), "cVector::YAXIS or cVector::ZAXIS");
}

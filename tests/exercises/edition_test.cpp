// What games that were written for the original framework call, beyond the exercises.
#include "tests/support/support.h"

using test::Arena;

POP_TEST(Book, aZeroViewpointLooksFromPlusZ) {
    pop::Play<test::DeepArena> play;
    cCritterViewer& viewer = *play.view().pviewpointcritter();
    viewer.setViewpoint({}, {1, 2});
    CHECK_NEAR(-cVector::ZAXIS, viewer.attitudeTangent());
    viewer.setViewpoint({}, {1, 2}, FALSE);
    CHECK_NEAR(cVector(1, 2, 1), viewer.position());
}

POP_TEST(Book, aPolygonsRadiusOfZeroOnlyRefitsIt) {
    cPolygon square(4);
    for (int index = 0; index < 4; ++index)
        square.setVertex(index, cVector(index < 2 ? 0 : 6, index % 2 * 8));
    square.setRadius(0);
    CHECK_NEAR(5, square.radius());
    CHECK_NEAR(cVector(-3, -4), square.getVertex(0));
}

POP_TEST(Book, aStyleHasTheNamedColours) {
    CHECK(cColorStyle::CN_RED == CN_RED && cColorStyle::CN_DARKPURPLE == RGB(128, 10, 128));
}

POP_TEST(Book, aSkyBoxIsMadeFromABoxOrItsCorners) {
    pop::Play<Arena> play;
    cRealBox3 skeleton(35, 8, 2);
    play.game().setSkyBox(&skeleton);
    CHECK(*play.game().pskybox()->pskeleton() == skeleton &&
          play.game().pskybox()->sideVisible(HIZ));
    const UINT wallpaper = play.game().randomWallpaperID();
    CHECK(wallpaper >= IDB_GRASS && wallpaper <= IDB_LAVA);
    play.game().setSkyBox(cVector(), cVector(1, 2, 3), wallpaper);
    CHECK_NEAR(cVector(1, 2, 3), play.game().pskybox()->pskeleton()->hicorner());
    CHECK_EQUAL(wallpaper, play.game().pskybox()->pside(LOX)->resourceID());
    CHECK_FAILS(play.game().setSkyBox(static_cast<cRealBox*>(nullptr)), "null pointer");
}

POP_TEST(Book, aWallSubclassPutsACritterBackByOutcodes) {
    struct Ground : cCritterWall {
        Ground() : cCritterWall(cRealBox(4, 2, 2)) {}
        using cCritterWall::_pskeleton;
    } ground;
    const cRealBox box(ground._pskeleton);
    const auto putBack = [&](const cVector& from, const cVector& to, BOOL crossed) {
        return box.closestSurfacePoint(from, box.outcode(from), to, box.outcode(to), crossed);
    };
    CHECK_NEAR(cVector(0.5f, 1), putBack({0, 3}, {0.5f, -3}, TRUE));
    CHECK_NEAR(cVector(1, 1), putBack({3, 3}, {1, 1.2f}, FALSE));
    CHECK_NEAR(cVector(2, 1), putBack({3, 3}, {1, 1.2f}, TRUE));
    CHECK_NEAR(cVector(2, 0), putBack({}, {1.9f, 0}, TRUE));
    CHECK_NEAR(cVector::YAXIS, box.escapeVector({0, 1}, BOX_HIY));
    CHECK_NEAR(cVector(0.6f, -0.8f), box.escapeVector({5, -5}, BOX_LOY_HIX));
    CHECK_NEAR(-cVector::XAXIS, box.escapeVector({-7, 0}, BOX_INVALIDOUTCODE));
    CHECK(cRealBox::isFaceOutcode(BOX_LOZ) && !cRealBox::isFaceOutcode(BOX_HIY_LOX) &&
          !cRealBox::isFaceOutcode(BOX_INSIDE));
}

POP_TEST(Book, anArchiveWritesAndReadsAClass) {
    CArchive out;
    for (int round = 0; round < 2; ++round) out.WriteClass(RUNTIME_CLASS(cCritterBullet));
    CArchive in(out.bytes());
    CHECK(in.ReadClass() == RUNTIME_CLASS(cCritterBullet));
    CHECK_FAILS(in.ReadClass(RUNTIME_CLASS(cSprite)), "is not a cSprite");
}

POP_TEST(Book, aCompositeSetsTheSizeOfItsArrayAndOverridesTheColourHook) {
    struct Tank : cSpriteComposite {
        using cSpriteComposite::_childspriteptr;
        void randomizeColor() override { setFillColor(CN_GREEN); }
    } tank;
    for (const int corners : {3, 4, 5}) tank.add(new cPolygon(corners));
    const pop::Ref<cSprite> last = tank.member(2);
    tank._childspriteptr.SetSize(1);
    CHECK(!last && tank._childspriteptr.GetSize() == 1);
    tank._childspriteptr.SetSize(2);
    static_cast<cSprite&>(tank).randomizeColor();
    CHECK_EQUAL(CN_GREEN, tank.member(1)->fillColor());
}

POP_TEST(Book, roundOffReturnsTheResult) {
    CHECK(cVector(1e-7f, 2).roundOff() == cVector(0, 2));
}

POP_TEST(Book, aViewerKnowsItsViewAndSeesAsFarAsItIsAsked) {
    pop::Play<test::DeepArena> play;
    cCritterViewer& viewer = *play.view().pviewpointcritter();
    CHECK(viewer.pownerview() == &play.view());
    const cVector distant = viewer.position() + 900 * viewer.attitudeTangent();
    const auto isClipped = [&] {
        const glm::vec4 clip = glm::mat4(viewer.projectionMatrix()) *
                               glm::vec4(glm::vec3(viewer.viewMatrix() * distant), 1);
        return clip.z > clip.w;
    };
    CHECK(isClipped());
    viewer.setZClipPlanes(cRealBox(distant, 400));
    play.tick();
    CHECK(!isClipped());
}

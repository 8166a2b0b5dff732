#include "tests/levels/outdoors.h"

#include "framework/assets/internal/assetchecksum.h"
#include "framework/base/internal/context.h"

using test::Landscape;
using test::Outdoors;

namespace {

/// A floor, with a wall across it at z = 5.
Landscape walledYard() {
    return Landscape().floor(10).profile({{5, 0}, {5, 8}});
}

/// One triangle at the height 1, and some named nodes. Two are in a node that is moved and scaled.
constexpr const char* markedLevel = R"({"asset":{"version":"2.0"},"scene":0,
    "scenes":[{"nodes":[0,1,2,5]}],
    "nodes":[{"mesh":0,"translation":[0,1,0]},{"name":"start","translation":[1,2,3]},
      {"children":[3,4],"translation":[10,0,0],"scale":[2,2,2]},{"name":"coin"},
      {"name":"coin.001","translation":[0,0,1]},{"name":"coinbox"}],
    "meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],
    "accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3","min":[0,0,0],"max":[1,0,1]}],
    "bufferViews":[{"buffer":0,"byteLength":36}],
    "buffers":[{"byteLength":36,"uri":"data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAAAAAAAAAAAAAIA/AACAPwAAAAAAAAAA"}]})";

} // namespace

POP_TEST(Scenery, itMakesAFlatWorldDeepAndWideEnoughAndKeepsAnAvatarUpright) {
    const test::Scratch scratch;
    scratch.write("yard.obj", walledYard().text());
    pop::Play<pop::EmptyGame> play;
    cGame& game = play.game();
    new OkAvatar(game.pplayer(), new OkGroundController);
    const cCritter* pwaiting = new cCritter(&game);
    new pop::Scenery(scratch.path("yard.obj"), &game, {100, 0, 0}, 2);
    CHECK(game.up() == cVector::YAXIS && game.wrapflag() == cCritter::CLAMP);
    POP_ASSERT_NEAR(cVector(140, 26, 40), game.border().hicorner(), 1e-3);
    CHECK(game.pplayer()->moveBox() == game.border() && pwaiting->moveBox() == game.border());
    CHECK_NEAR(cVector::YAXIS, game.pplayer()->attitudeBinormal());
}

POP_TEST(Scenery, placesFollowTheNodesTheScaleTheTurnAndTheUp) {
    const test::Scratch scratch;
    scratch.write("marked.gltf", markedLevel);
    test::inBothFrames([&](test::TownPlay& /*play*/, test::Town& town) {
        auto* plevel = new pop::Scenery(scratch.path("marked.gltf"), &town, town.at(0, 5, 0), 3);
        CHECK_NEAR(town.at(3, 11, 9), plevel->place("start"));
        const std::vector<cVector> coins = plevel->places("coin");
        CHECK_EQUAL(2, coins.size());
        CHECK_NEAR(town.at(30, 5, 6), coins[1]);
        plevel->rotateAttitude(pop::pi / 2);
        CHECK_NEAR(town.at(9, 11, -3), plevel->place("start"));
        Real distance = 0;
        CHECK(plevel->intersectRay({town.at(1, 20, -1), -town.up()}, &distance));
        CHECK_NEAR(12, distance);
        CHECK_CONTAINS(test::errorFrom([&] { plevel->place("Start"); }),
                       "no node called \"Start\"");
    });
}

POP_TEST(Scenery, aMissingFileOrABadScaleIsAnErrorThatLeavesNothingBehind) {
    Outdoors out(walledYard());
    const int count = out.town.pbiota()->GetSize();
    CHECK_CONTAINS(test::errorFrom([&] { new pop::Scenery("nowhere.glb", &out.town); }),
                   "nowhere.glb");
    CHECK_CONTAINS(
        test::errorFrom([&] { new pop::Scenery(out.scratch.path("land.obj"), &out.town, {}, 0); }),
        "with the scale 0");
    out.play.tick();
    CHECK_EQUAL(count, out.town.pbiota()->GetSize());
}

POP_TEST(Scenery, aPlayerThatStartsUnderTheGroundGetsAWarningButNotOneUnderABridge) {
    const pop::LogCapture log;
    Outdoors underBridge(Landscape().floor().profile({{-2, 3}, {2, 3}}));
    underBridge.dropFrom({0, 1, 0});
    CHECK_EQUAL("", log.text());
    Outdoors buried(Landscape().profile({{-9, 3}, {9, 3}}));
    buried.play.tick();
    CHECK_CONTAINS(log.text(), "The player is 3 units under the ground");
}

POP_TEST(Scenery, raysAndPickingFindItsNearestTriangle) {
    Outdoors out(walledYard().profile({{9, 0}, {9, 8}}));
    Real distance = 0;
    CHECK(out.scenery->intersectRay({{0, 1, 0}, {0, 0, 2}}, &distance));
    CHECK_NEAR(2.5, distance);
    CHECK(out.scenery->intersectRay({{4, 1, -4}, -cVector::YAXIS}, &distance)); // at a corner
    CHECK(!out.scenery->intersectRay({{0, 9, 0}, cVector::ZAXIS}, nullptr));

    auto* third = out.town.camera<OkThirdPersonCamera>("third");
    out.dropFrom({0, 1, 0});
    const cVector pixel = test::pixelOf(*third, {3, 4, 5});
    const pop::Pick pick = out.play.view().pick({int(pixel.x()), int(pixel.y())});
    CHECK(pick.critter == out.scenery);
    POP_ASSERT_NEAR(cVector(3, 4, 5), pick.point, 0.1);
}

POP_TEST(Scenery, aBulletOfAnySpeedBouncesOffAndSparesWhatIsBehind) {
    for (const Real speed : {20, 3000}) {
        Outdoors out(walledYard());
        out.dropFrom({9, 1, 0});
        const cCritter* ptarget = out.town.body({0, 4, 7});
        const pop::Ref<cCritterBullet> pbullet = new cCritterBullet;
        out.town.add(pbullet);
        pbullet->setMaxspeed(speed);
        pbullet->moveTo({0, 4, 4.7f});
        pbullet->setVelocity({0, 0, speed});
        out.play.tick(2);
        CHECK(pbullet && pbullet->velocity().z() < 0 && pbullet->position().z() < 5);
        CHECK_EQUAL(1, ptarget->health());
        CHECK_EQUAL(1, out.scenery->health());
    }
}

POP_TEST(Scenery, aCameraStaysInFrontOfItUnlessItIsInvisible) {
    Outdoors out(walledYard());
    auto* third = out.town.camera<OkThirdPersonCamera>("third");
    third->effects().avoidWalls = true;
    third->setOrbit(180, 0, 12);
    out.dropFrom({0, 1, 0});
    POP_ASSERT_NEAR(cVector(0, 2, 4.75f), third->pviewer()->position(), 0.01);
    out.scenery->setVisible(FALSE);
    out.play.tick(240);
    POP_ASSERT_NEAR(cVector(0, 2, 12), third->pviewer()->position(), 0.01);
}

POP_TEST(Scenery, whenItGlidesOrSpinsItCarriesWhatStandsOnIt) {
    Outdoors out(Landscape().floor(4));
    out.dropFrom({0, 1, 3});
    for (int tick = 0; tick < 60; ++tick) {
        out.scenery->moveTo(out.scenery->position() + cVector(0.05f, 0.02f, 0), TRUE);
        out.play.tick();
    }
    POP_ASSERT_NEAR(cVector(3, 1.2f, 3), out.feet(), 0.01);
    out.scenery->setSpin(pop::pi / 2);
    out.play.tick(61);
    POP_ASSERT_NEAR(cVector(6, 1.2f, 0), out.feet(), 0.02);
}

POP_TEST(Scenery, aGameGoesOnAlikeFromASaveInMidJump) {
    Outdoors out(walledYard().profile({{-9, 1.9f}, {-1, 1.9f}}), cVector::ZAXIS);
    auto* third = out.town.camera<OkThirdPersonCamera>("third");
    third->effects().avoidWalls = true;
    out.dropFrom({0, 1, 0});
    out.play.script("down W\ndown Space\nwait 6");
    out.play.save(out.scratch.path("save"));
    test::TownPlay loaded;
    loaded.load(out.scratch.path("save"));
    for (test::TownPlay* play : {&out.play, &loaded}) play->script("up Space\nwait 60");
    CHECK_EQUAL(out.play.hash(), loaded.hash());
    POP_ASSERT_NEAR(cVector(0, 0, 4.7f), out.feet(), 0.005);
}

POP_TEST(Scenery, aReplayCanTellThatItsTrianglesHaveChanged) {
    const Outdoors out(walledYard());
    const std::string path = out.scratch.path("land.obj");
    const std::uint64_t recorded = pop::Context::current().assetsRead.at(path);
    out.scratch.write("land.obj", "# a new remark\n" + walledYard().text());
    CHECK(pop::checksumOfAsset(path) == recorded);
    out.scratch.write("land.obj", Landscape().floor(10).text());
    CHECK(pop::checksumOfAsset(path).value_or(recorded) != recorded);
}

#include "tests/support/support.h"

#include "framework/assets/internal/keyframedmesh.h"
#include "framework/assets/internal/model.h"
#include "framework/base/internal/bytes.h"
#include "framework/media/imagefile.h"
#include "tests/support/md2file.h"
#include "tests/support/mesharea.h"

using test::areaOf;

namespace {

/// Models are cached by name, so each test uses names of its own.
struct ModelFolder : test::Scratch {
    ModelFolder() { pop::addAssetFolder(path("")); }
    const pop::Mesh& meshOf(const std::string& name, const std::string& bytes) const {
        write(name, bytes);
        return *pop::model(name)->parts.at(0).solid;
    }
    pop::Play<test::DeepArena> play;
    pop::LogCapture log;
};

/// One triangle, in a node that is moved 5 along z, with a green picture.
std::string glbFile() {
    std::string data;
    for (const float value : {0, 0, 0, 2, 0, 0, 0, 2, 0, 0, 0, 1, 0, 0, 1})
        pop::putFloat(data, value);
    const std::string png = pop::encodePng({1, 1, {0, 255, 0, 255}});
    data += png + std::string(4 - png.size() % 4, '\0');
    std::string json =
        R"({"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0]}],"nodes":[{"mesh":0,"translation":[0,0,5]}],
        "meshes":[{"primitives":[{"attributes":{"POSITION":0,"TEXCOORD_0":1},"material":0}]}],
        "materials":[{"pbrMetallicRoughness":{"baseColorFactor":[1,0.5,1,1],"baseColorTexture":{"index":0}}}],
        "textures":[{"source":0}],"images":[{"bufferView":2,"mimeType":"image/png"}],
        "accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"},{"bufferView":1,"componentType":5126,"count":3,"type":"VEC2"}],
        "bufferViews":[{"buffer":0,"byteLength":36},{"buffer":0,"byteOffset":36,"byteLength":24},{"buffer":0,"byteOffset":60,"byteLength":)" +
        std::to_string(png.size()) + R"(}],"buffers":[{"byteLength":)" +
        std::to_string(data.size()) + "}]}";
    json.append(4 - json.size() % 4, ' ');
    std::string bytes = "glTF";
    for (const std::uint32_t word : {std::size_t{2}, 28 + json.size() + data.size(), json.size()})
        pop::putBytes(bytes, word);
    bytes += "JSON" + json;
    pop::putBytes<std::uint32_t>(bytes, data.size());
    return bytes + std::string("BIN\0", 4) + data;
}

} // namespace

POP_TEST(Model, aBareObjIsOneTriangleWithANormal) {
    const ModelFolder folder;
    int number = 0;
    for (const char* text : {"v 0 0 0\nv 1 0 0\nv 0 1 0\ns 0\nf 1 2 3\n",
                             "v 0 0 0\r\nv 1 0 0\r\nv 0 1 0\r\nf -3 -2 -1"}) {
        const pop::Mesh& mesh = folder.meshOf("bare" + std::to_string(++number) + ".obj", text);
        CHECK_EQUAL(3, mesh.triangles.size());
        CHECK_NEAR(cVector::ZAXIS, mesh.triangles[0].normal);
    }
    CHECK_FAILS(folder.meshOf("bad.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n"), "bad.obj");
    CHECK_FAILS(folder.meshOf("line.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nl 1 2 3\n"), "line.obj");
    CHECK_FAILS(folder.meshOf("thin.obj", "v 0 0 0\nv 1 2 3\nv 2 4 6\nf 1 2 3\n"),
                "none of its faces has any area");
}

POP_TEST(Model, anObjMayHaveAByteOrderMarkOrBeUtf16) {
    const ModelFolder folder;
    const std::string text = "v 0 0 0\r\nv 4 0 0\r\nv 0 1 0\r\nf 1 2 3\r\n";
    std::string wide = "\xFF\xFE";
    for (const char letter : text) wide += {letter, '\0'};
    CHECK_NEAR(2, areaOf(folder.meshOf("wide.obj", wide)));
    CHECK_NEAR(2, areaOf(folder.meshOf("marked.obj", "\xEF\xBB\xBF" + text)));
}

POP_TEST(Model, polygonsKeepTheirAreaEvenIfConcave) {
    const ModelFolder folder;
    CHECK_NEAR(6, areaOf(folder.meshOf(
                      "cube.obj",
                      "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 0 0 1\nv 1 0 1\nv 1 1 1\nv 0 1 1\n"
                      "f 4 3 2 1\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n")));
    for (int first = 0; first < 6; ++first) {
        std::string text = "v 0 0 0\nv 2 0 0\nv 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nf";
        for (int corner = 0; corner < 6; ++corner)
            text += " " + std::to_string(1 + (first + corner) % 6);
        CHECK_NEAR(3, areaOf(folder.meshOf("ell" + std::to_string(first) + ".obj", text + "\n")));
    }
}

POP_TEST(Model, aGlbKeepsItsNodesColoursAndPictureAndFacesItsCrittersWay) {
    ModelFolder folder;
    const pop::Mesh& mesh = folder.meshOf("ship.glb", glbFile());
    CHECK_NEAR(cVector(2, 0, 5), mesh.triangles[1].position);
    CHECK_NEAR(0.7354f, mesh.triangles[0].tint.green); // the sRGB value of a linear 0.5
    CHECK(mesh.triangles[2].v == 1 && mesh.picture->rgba[1] == 255);

    const pop::Ref<cCritter> ship = folder.play.game().ball({1, 0});
    pop::SpriteModel original("Ship.GLB");
    original.setRadius(original.naturalRadius());
    ship->setSprite(original.clone());
    Real distance = 0;
    // The file's +y is up, and its +x is to the ship's left, which is the world's -z.
    CHECK(ship->intersectRay({{4, -0.9f, 0.9f}, -cVector::XAXIS}, &distance) &&
          !ship->intersectRay({{4, 0.5f, -0.5f}, -cVector::XAXIS}, nullptr));
    CHECK_NEAR(3, distance);
}

POP_TEST(Model, aMissingOneWarnsAndLeavesAPlaceholder) {
    ModelFolder folder;
    CHECK(!pop::SpriteModel("absent.glb").isLoaded());
    CHECK_CONTAINS(folder.log.text(), "There is no file \"absent.glb\"");
}

POP_TEST(Md2, blendsItsKeyFrames) {
    const pop::Mesh pose = pop::decodeMd2(test::md2File(3), "m").pose(1, 2, 0.25f);
    CHECK_NEAR(cVector(0, 6, 1.25f), pose.triangles.at(1).position);
    CHECK_NEAR(cVector::ZAXIS, pose.triangles[1].normal);
    CHECK(pose.triangles[1].u == 0.25f && pose.triangles[1].v == 0.5f);
}

POP_TEST(Md2, oneCutShortOrWithALyingCountIsRefused) {
    const std::string bytes = test::md2File(2);
    for (std::size_t length = 0; length < bytes.size(); ++length)
        CHECK_FAILS(pop::decodeMd2(bytes.substr(0, length), "m"), "m is damaged");
    for (const int place : {19, 27, 31, 35, 43, 51, 55, 59, 73, 79}) {
        std::string lying = bytes;
        lying[place] = 0x7F;
        CHECK_FAILS(pop::decodeMd2(lying, "m"), "m is damaged");
    }
}

POP_TEST(Quake, runsLoopsAndDiesOnTheBooksFrames) {
    ModelFolder folder;
    folder.write("ogre.md2", test::md2File(198));
    auto* figure = new cSpriteQuake("OGRE.md2");
    folder.play.game().ball({})->setSprite(figure);
    CHECK(figure->isLoaded() && figure->state() == MODEL_RUN && figure->frame() == 40);
    folder.play.tick(110);
    CHECK_EQUAL(46, figure->frame());
    folder.play.tick(20);
    CHECK_EQUAL(40, figure->frame());
    figure->setstate(MODEL_DIE);
    folder.play.tick(600);
    CHECK_EQUAL(183, figure->frame());

    folder.write("broken.md2", "IDP2");
    CHECK(!cSpriteQuake("broken.md2").isLoaded());
    CHECK_CONTAINS(folder.log.text(), "broken.md2 is damaged");
}

POP_TEST(Quake, aPresetStandsOnTheBottomOfItsBall) {
    pop::Play<test::DeepArena> play;
    cCritter* ogre = play.game().ball({});
    auto* figure = new cSpriteQuakeOgro;
    figure->setstate(MODEL_IDLE);
    ogre->setSprite(figure);
    ogre->setRadius(1);
    Real distance = 0;
    CHECK(ogre->intersectRay({{0.05f, 0.36f, -5}, cVector::ZAXIS}, &distance));
    POP_ASSERT_NEAR(4, distance, 0.1);
}

#ifndef _WIN32 // Windows reads a model with no trial.

POP_TEST(Model, aFileThatClaimsMoreThanItHoldsGetsNoRoom) {
    const ModelFolder folder;
    const std::string triangle = "0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n";
    const auto plyFile = [&](const std::string& vertexCount) {
        return "ply\nformat ascii 1.0\nelement vertex " + vertexCount +
               "\nproperty float x\nproperty float y\nproperty float z\nelement face 1\n"
               "property list uchar int vertex_indices\nend_header\n" +
               triangle;
    };
    CHECK_NEAR(0.5, areaOf(folder.meshOf("honest.ply", plyFile("3"))));
    CHECK_FAILS(folder.meshOf("boast.ply", plyFile("200000000")),
                "boast.ply: it asks for over 256 MB");
    CHECK_FAILS(folder.meshOf("boast.off", "OFF\n200000000 1 0\n" + triangle),
                "boast.off: it asks for over 256 MB");
}

POP_TEST(Model, aFileThatCrashesItsReaderIsOnlyRefused) {
    const ModelFolder folder;
    CHECK_FAILS(folder.meshOf("loop.dae", R"(<COLLADA version="1.4.1"><library_visual_scenes>
        <visual_scene id="all"><node id="itself"><instance_node url="#itself"/></node></visual_scene>
        </library_visual_scenes><scene><instance_visual_scene url="#all"/></scene></COLLADA>)"),
                "cannot use the model " + folder.path("loop.dae"));
}

#endif

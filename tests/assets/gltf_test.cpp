// Poses, against figures that were worked out from the glTF 2.0 specification.
#include "framework/assets/internal/model.h"
#include "tests/sprites/artfolder.h"
#include "tests/support/gltffile.h"
#include "tests/support/md2file.h"

namespace {

struct GltfFolder : test::ArtFolder {
    const pop::Model& load(const std::string& bytes, const std::string& ending = ".gltf") {
        const std::string name = fmt::format("model{}{}", loaded.size(), ending);
        write(name, bytes);
        loaded.emplace_back();
        return *(loaded.back() = pop::model(name));
    }
    std::vector<std::shared_ptr<const pop::Model>> loaded;
    pop::LogCapture log;
};

pop::Model::Triangle posedTriangle(const pop::Model& model, const std::string& clip, Real seconds) {
    CHECK(model.rig.findClip(clip));
    return model.triangles(model.rig.poseAt(*model.rig.findClip(clip), seconds)).at(0);
}

/// A triangle whose first corner is at the origin of a node that has keys at 1 and 3 seconds.
std::string slidingTriangle(const std::string& interpolation, const std::vector<float>& keys) {
    test::GltfFile file;
    file.floats("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0}).floats("SCALAR", {1, 3}).floats("VEC3", keys);
    return file.text(
        R"("scenes":[{"nodes":[0]}],"nodes":[{"children":[1],"scale":[1,2,1]},{"mesh":0}],
        "meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],
        "animations":[{"name":"slide","channels":[{"sampler":0,"target":{"node":1,"path":"translation"}}],
                       "samplers":[{"input":1,"output":2,"interpolation":")" +
        interpolation + "\"}]}]");
}

std::string replacedIn(std::string text, const std::string& part, const std::string& with) {
    return text.replace(text.find(part), part.size(), with);
}

} // namespace

POP_TEST(Gltf, aSkinsVerticesAreTheWeightedSumsOfWhereItsJointsPutThem) {
    GltfFolder folder;
    const pop::Model& arm = folder.load(test::skinnedArm());
    CHECK_NEAR(cVector(-0.5f, 2), arm.triangles().at(0)[2]);

    const pop::Model::Triangle bent = posedTriangle(arm, "bend", 1);
    CHECK_NEAR(cVector(0.5f, 0), bent[0]);
    CHECK_NEAR(cVector(0.25f, 1.25f), bent[1]); // halfway from (0.5, 1) to (0, 1.5)
    CHECK_NEAR(cVector(-1, 0.5f), bent[2]);

    // A quarter of the way, the turn is 22.5 degrees: its cosine is 0.92388 and its sine 0.38268.
    POP_ASSERT_NEAR(cVector(-0.84462f, 1.73254f), posedTriangle(arm, "bend", 0.25f)[2], 1e-4);
    CHECK_NEAR(cVector(-0.5f, 3), posedTriangle(arm, "rise", 0)[2]); // its parent carries a joint
}

POP_TEST(Gltf, keysAreSteppedMixedOrSplinedAndHeldPastTheEnds) {
    GltfFolder folder;
    const pop::Model& steps = folder.load(slidingTriangle("STEP", {0, 1, 0, 8, 1, 0}));
    CHECK_NEAR(cVector(0, 2), posedTriangle(steps, "slide", 2.9f)[0]);
    const pop::Model& line = folder.load(slidingTriangle("LINEAR", {0, 1, 0, 8, 1, 0}));
    CHECK_NEAR(cVector(0, 2), posedTriangle(line, "slide", 0)[0]);
    CHECK_NEAR(cVector(2, 2), posedTriangle(line, "slide", 1.5f)[0]);
    CHECK_NEAR(cVector(8, 2), posedTriangle(line, "slide", 9)[0]);

    // From 0 with a slope of 4, to 8 with a slope of -2. At t = 1/4 of the 2 seconds, Hermite's
    // formula gives 2 * 4 * 9/64 + 8 * 10/64 + 2 * -2 * -3/64 = 2.5625.
    const pop::Model& spline = folder.load(
        slidingTriangle("CUBICSPLINE", {9, 0, 0, 0, 0, 0, 4, 0, 0, -2, 0, 0, 8, 0, 0, 9, 0, 0}));
    CHECK_NEAR(cVector(2.5625f, 0), posedTriangle(spline, "slide", 1.5f)[0]);
}

POP_TEST(Gltf, morphTargetsRestAtTheirDefaultWeightsAndFollowAClip) {
    GltfFolder folder;
    const pop::Model& model = folder.load(test::morphingTriangle());
    CHECK_NEAR(cVector(0, 0, 1), model.triangles().at(0)[0]);
    CHECK_NEAR(cVector(0.75f, 0, 0.5f), posedTriangle(model, "clip0", 0.5f)[0]);
    CHECK(model.omissions == std::vector<std::string>{"cameras"});
}

POP_TEST(Gltf, aBufferIsFoundByItsEscapedName) {
    GltfFolder folder;
    test::GltfFile file;
    folder.write("my square.bin", file.floats("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0}).buffer());
    const std::string members = R"("nodes":[{"mesh":0}],"scenes":[{"nodes":[0]}],
        "meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}])";
    for (const char* uri : {"my%20square.bin", "my square.bin", "My%20Square.BIN"})
        CHECK_EQUAL(1, folder.load(file.text(members, uri)).triangles().size());
    CHECK_FAILS(folder.load(file.text(members, "lost%20square.bin")),
                "the file \"lost square.bin\" is not beside it");
}

POP_TEST(Gltf, damageIsRefusedWithItsPlaceInTheFile) {
    GltfFolder folder;
    const auto refuses = [&](const char* part, const char* damage, const char* message) {
        CHECK_FAILS(folder.load(replacedIn(test::skinnedArm(), part, damage)), message);
    };
    refuses(R"("POSITION":0)", R"("POSITION":70)", "POSITION is 70, but there is no accessors[70]");
    refuses(R"("count":3)", R"("count":4)", "accessors[0] runs past the end of its buffer view");
    refuses(R"("count":3)", R"("count":4000000000)", "it asks for over 256 MB of memory");
    refuses(R"("joints":[1,2])", R"("joints":[1])", "names a joint that its skin does not have");
    refuses(R"("children":[2])", R"("children":[1])", "is in a loop of nodes");
    refuses(R"("scenes")", "scenes", "its JSON is damaged");
    refuses(R"("scenes")", R"("extensionsRequired":["EXT_meshopt_compression"],"scenes")",
            "Export it with no compression");
}

POP_TEST(Md2, playsAsAModelByTheNamesOfItsFrames) {
    GltfFolder folder;
    std::string bytes = test::md2File(5);
    for (std::string name : {"run1", "run2", "run3", "death101", "death102"}) {
        name.resize(16);
        bytes = replacedIn(bytes, std::string(16, 'n'), name);
    }
    const pop::Model& figure = folder.load(bytes, ".md2");
    CHECK_CONTAINS(folder.log.text(), "is shown without its skin");

    // Frame n is n higher, and there are ten to a second.
    CHECK_NEAR(1.5f, posedTriangle(figure, "run", 0.15f)[0].y());
    CHECK_NEAR(0.5f, posedTriangle(figure, "run", 0.275f)[0].y()); // on its way back to the first
    CHECK_NEAR(3.5f, posedTriangle(figure, "death1", 0.05f)[0].y());
    CHECK_NEAR(4, posedTriangle(figure, "death1", 9)[0].y());

    folder.stripes("model1.png", {test::green}, 1, 1);
    CHECK_EQUAL(255, folder.load(bytes, ".md2").parts.at(0).solid->picture->rgba[1]);
}

// The materials of OBJ files, as modelling programs really write them.
#include "framework/assets/internal/model.h"
#include "tests/sprites/artfolder.h"

namespace {

struct MaterialFolder : test::ArtFolder {
    /// A triangle whose one material has these lines, in an MTL file of this name.
    pop::Model::Part triangleWith(const std::string& lines, const std::string& mtl = "paint.mtl") {
        if (!lines.empty()) write(mtl, "newmtl paint\n" + lines + "\n");
        const std::string name = "triangle" + std::to_string(++count) + ".obj";
        write(name, "mtllib " + mtl + "\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\n" +
                        "usemtl paint\nf 1/1 2/1 3/1\n");
        return pop::model(name)->parts.at(0);
    }
    int count = 0;
    pop::LogCapture log;
};

} // namespace

POP_TEST(ObjMaterial, oneThatIsWhollyClearIsShownSolidWithAWarning) {
    for (const char* line : {"Tr 1.0", "d 0.0"}) {
        MaterialFolder folder;
        CHECK_EQUAL(1, folder.triangleWith(line).alpha);
        CHECK_CONTAINS(folder.log.text(), "is shown solid");
    }
    MaterialFolder folder;
    CHECK_NEAR(0.4f, folder.triangleWith("d 0.4").alpha);
    CHECK_EQUAL("", folder.log.text());
}

POP_TEST(ObjMaterial, aPictureIsDarkenedOnlyByAColourThatTheFileGives) {
    MaterialFolder folder;
    CHECK_EQUAL(1, folder.triangleWith("map_Kd strip.png").solid->triangles[0].tint.red);
    CHECK_EQUAL(0.5f,
                folder.triangleWith("Kd 0.5 1 1\nmap_Kd strip.png").solid->triangles[0].tint.red);
}

POP_TEST(ObjMaterial, aPictureIsFoundBesideItsMtlFileOrByTheEndOfItsPath) {
    MaterialFolder folder;
    std::filesystem::create_directory(folder.path("art"));
    folder.stripes("art/wood.png", {test::yellow}, 2, 2);
    CHECK(folder.triangleWith("map_Kd wood.png", "art/paint.mtl").solid->picture);
    CHECK(folder.triangleWith("map_Kd C:\\art\\Strip.PNG").solid->picture);
    CHECK_EQUAL("", folder.log.text());
}

POP_TEST(ObjMaterial, aMissingFileIsNamed) {
    MaterialFolder folder;
    CHECK(!folder.triangleWith("map_Kd lost.png").solid->picture);
    CHECK_CONTAINS(folder.log.text(), "the file \"lost.png\" is not beside it");
    folder.triangleWith("", "lost.mtl");
    CHECK_CONTAINS(folder.log.text(), "the file \"lost.mtl\" is not beside it");
}

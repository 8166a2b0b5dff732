#include "tests/support/support.h"

using test::Outcome;
using test::Scratch;

namespace {

/// Runs the set-up script on a pretend machine that lacks GLM, Xvfb and sim, and whose apt offers
/// sim only if OFFERED is set. Only stand-ins are on its PATH for the package tools, so nothing is
/// really installed.
Outcome setUp(const std::string& settings, const std::string& purposes,
              const std::string& manager = "apt-get") {
    const Scratch scratch;
    std::filesystem::create_directory(scratch.path("bin"));
    scratch.write("bin/id", "#!/bin/sh\necho $USER_ID\n");
    scratch.write("bin/sudo", "#!/bin/sh\nprintf 'as root: '\nexec \"$@\"\n");
    scratch.write("bin/" + manager, "#!/bin/sh\necho ran " + manager + " \"$@\"\n");
    if (manager == "apt-get") {
        scratch.write("bin/dpkg-query", "#!/bin/sh\ncase $4 in libglm-dev | xvfb | "
                                        "similarity-tester) exit 1 ;; esac\necho installed\n");
        scratch.write("bin/apt-cache", "#!/bin/sh\n[ \"$OFFERED\" ] && echo Package: $2\n");
    }
    return scratch.shell(
        "chmod +x bin/*\n"
        "for tool in sh grep sed awk dirname env; do ln -s \"$(command -v $tool)\" bin; done\n"
        "PATH=\"$PWD/bin\" " +
        settings + " sh \"$SOURCE/framework/cmake/setup.sh\" " + purposes);
}

} // namespace

POP_TEST(Setup, namesAndInstallsOnlyWhatIsMissing) {
    const Outcome asRoot = setUp("INSTALL=yes USER_ID=0", "build");
    CHECK_EQUAL(0, asRoot.status);
    CHECK_CONTAINS(asRoot.out, "Popkit needs these packages: libglm-dev\n");
    CHECK_CONTAINS(asRoot.out, "\nran apt-get install -y --no-install-recommends libglm-dev\n");
    CHECK_CONTAINS(setUp("INSTALL=yes USER_ID=1000", "build test").out,
                   "as root: ran apt-get install -y --no-install-recommends libglm-dev xvfb\n");
    CHECK_EQUAL("", setUp("USER_ID=0", "lint").out);
}

POP_TEST(Setup, anOptionalProgramIsInstalledOnlyWhereItIsOffered) {
    CHECK_CONTAINS(
        setUp("INSTALL=yes USER_ID=0 OFFERED=yes", "build").out,
        "\nran apt-get install -y --no-install-recommends libglm-dev similarity-tester\n");
    const Outcome notOffered = setUp("INSTALL=yes USER_ID=0", "marking");
    CHECK_EQUAL(0, notOffered.status);
    CHECK_EQUAL("", notOffered.out);
}

POP_TEST(Setup, aSwitchPrintsTheCommandInstead) {
    const Outcome outcome = setUp("INSTALL=no USER_ID=1000", "build");
    CHECK(outcome.status == 1 && outcome.out.find("ran apt-get") == std::string::npos);
    CHECK_CONTAINS(outcome.out, "sudo apt-get install -y --no-install-recommends libglm-dev");
}

POP_TEST(Setup, elsewhereItListsWhatIsNeeded) {
    const Outcome outcome = setUp("USER_ID=1000", "build", "unheard-of");
    CHECK_EQUAL(0, outcome.status);
    CHECK_CONTAINS(outcome.out, "\n  GLM\n");
}

POP_TEST(Setup, knowsTheNamesOfOtherSystemsAndSaysWhichItLacks) {
    const auto adviceWith = [](const char* manager, const std::string& settings = "") {
        return setUp(settings, "build", manager).out;
    };
    CHECK_CONTAINS(adviceWith("dnf"), "sudo dnf install gcc-c++ cmake ninja-build git make python3 "
                                      "pkgconf-pkg-config SDL2-devel ");
    CHECK_CONTAINS(adviceWith("pacman"),
                   "sudo pacman -S --needed gcc cmake ninja git make python pkgconf sdl2-compat ");
    CHECK_CONTAINS(adviceWith("brew"), "brew install cmake ninja git python pkgconf sdl2 ");
    CHECK_CONTAINS(adviceWith("brew"), "\nPopkit will fetch and build the GLAD generator\n");
    CHECK_CONTAINS(setUp("", "test", "brew").out, "\nNo package is known for xauth\n");
    CHECK_CONTAINS(adviceWith("pacman", "MINGW_PACKAGE_PREFIX=mingw-w64-ucrt-x86_64"),
                   "  pacman -S --needed mingw-w64-ucrt-x86_64-gcc mingw-w64-ucrt-x86_64-cmake "
                   "mingw-w64-ucrt-x86_64-ninja git make mingw-w64-ucrt-x86_64-python ");
}

POP_TEST(Setup, withNoDisplayMakeRunPlaysADemoAndWritesAPicture) {
    const Scratch scratch;
    const Outcome outcome = scratch.shell(
        "mkdir bin && ln -s \"$POP\" bin/pop && sh \"$SOURCE/games/run.sh\" bin/pop spacewar");
    CHECK_EQUAL(0, outcome.status);
    CHECK_CONTAINS(outcome.out, "There is no display");
    CHECK(scratch.read("spacewar.png").size() > 20000);
}

POP_TEST(Setup, aLibrarysSourceIsFetchedAtItsPinAndNotAtTheLatestCommit) {
    const test::Scratch scratch;
    scratch.write("CMakeLists.txt", R"(
        cmake_minimum_required(VERSION 3.22)
        project(Fetch NONE)
        include("$ENV{SOURCE}/framework/cmake/sources.cmake")
        foreach(pin v1 ${COMMIT})
            popkit_fetch_from_repository("file://${CMAKE_SOURCE_DIR}/origin" ${pin} "${CMAKE_BINARY_DIR}/${pin}")
        endforeach())");
    const test::Outcome outcome = scratch.shell(R"(set -e
        git init -q origin
        for version in v1 v2 v3; do
            echo $version >origin/version && git -C origin add .
            git -C origin -c user.name=test -c user.email=test commit -qm $version && git -C origin tag $version
        done
        commit=$(git -C origin rev-parse v2)
        cmake -B build -G Ninja -DCOMMIT=$commit >&2
        cat build/v1/version build/$commit/version)");
    CPPUNIT_ASSERT_EQUAL_MESSAGE(outcome.errors, std::string("v1\nv2\n"), outcome.out);
}

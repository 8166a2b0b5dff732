// What the framework's object files need from each other, and from other libraries.
#include "tests/project/folders.h"

#include <map>
#include <set>
#include <sstream>

namespace {

struct Symbols {
    std::multimap<std::size_t, std::string> neededByRank;
    std::map<std::string, std::size_t> firstRankToDefine;
};

/// Each line is the object's folder, nm's letter for the kind of symbol, and the symbol.
Symbols readSymbols() {
    const test::Outcome listing = test::Scratch().shell(R"sh(set -e
        cd "$BUILD/framework/CMakeFiles"
        for object in $(find . -name '*.cxx.o' -o -name '*.cpp.o' | grep -v /generated/); do
            folder=$(echo "$object" | sed -E 's,.*\.dir/(__/|Unity/unity_)?([a-z]+).*,\2,')
            nm --demangle --extern-only "$object" | sed -E "s/^[0-9a-f]* +/$folder /"
        done)sh");
    CHECK_EQUAL(0, listing.status);
    Symbols symbols;
    std::istringstream lines(listing.out);
    for (std::string folder, kind, name; std::getline(lines >> folder >> kind >> std::ws, name);) {
        const std::size_t rank =
            test::rankOf((folder == "listeners" ? "" : "framework/") + folder + "/");
        if (kind == "U") {
            symbols.neededByRank.emplace(rank, name);
        } else {
            std::size_t& first = symbols.firstRankToDefine.emplace(name, rank).first->second;
            first = std::min(first, rank);
        }
    }
    return symbols;
}

} // namespace

POP_TEST(Symbols, onlyTheListedSeamsComeFromALaterFolder) {
    const Symbols symbols = readSymbols();
    const std::string page = test::sourceFile("docs/architecture.md");
    const std::size_t table = page.find("| Seam |");
    const std::string seams = page.substr(table, page.find("\n\n", table) - table);
    int found = 0;
    std::string unlisted;
    for (const auto& [rank, name] : symbols.neededByRank) {
        const auto definer = symbols.firstRankToDefine.find(name);
        if (definer == symbols.firstRankToDefine.end() || definer->second <= rank) continue;
        ++found;
        if (seams.find('`' + name.substr(0, name.find_first_of("([")) + '`') == std::string::npos)
            unlisted += std::string(test::folderOrder[rank]) + " needs " + name + "\n";
    }
    CHECK_EQUAL("", unlisted);
    CHECK(found > 0);
}

POP_TEST(Symbols, theSimulationAndTheSessionNeedNeitherSdlNorAssimp) {
    std::set<std::string> users;
    for (const auto& [rank, name] : readSymbols().neededByRank)
        for (const char* prefix : {"SDL_", "IMG_", "Mix_", "Assimp::", "aiGet", "glad_"})
            if (name.starts_with(prefix)) users.insert(test::folderOrder[rank]);
    CHECK(users.erase("framework/media/") == 1);
    CHECK_EQUAL("framework/render/",
                *std::min_element(users.begin(), users.end(), [](const auto& a, const auto& b) {
                    return test::rankOf(a) < test::rankOf(b);
                }));
}

POP_TEST(Symbols, thePopProgramDoesNotNeedCppUnit) {
    const std::string needs = test::Scratch().shell(R"(nm --demangle --undefined-only "$POP")").out;
    CHECK_CONTAINS(needs, "SDL_");
    CHECK(needs.find("CppUnit") == std::string::npos);
}

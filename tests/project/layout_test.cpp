#include "tests/support/support.h"

#include <regex>
#include <set>
#include <sstream>

namespace {

namespace fs = std::filesystem;

/// A folder may include only itself and those before it.
constexpr std::array folderOrder = {"framework/base/",
                                    "framework/math/",
                                    "framework/input/",
                                    "framework/graphics/",
                                    "framework/assets/",
                                    "framework/core/",
                                    "framework/sprites/",
                                    "framework/forces/",
                                    "framework/critters/",
                                    "framework/game/",
                                    "framework/avatar/",
                                    "listeners/",
                                    "framework/document/",
                                    "framework/render/",
                                    "framework/app/",
                                    "framework/popkit.h",
                                    "framework/testing/",
                                    "framework/popkit_test.h",
                                    "games/",
                                    "tests/"};

constexpr const char* systemSeam = "framework/base/internal/system/";

std::size_t rankOf(const std::string& path) {
    for (std::size_t rank = 0; rank < folderOrder.size(); ++rank)
        if (path.starts_with(folderOrder[rank])) return rank;
    CPPUNIT_FAIL(path + " is in no known folder");
    return 0;
}

std::vector<std::string> sourcesIn(std::initializer_list<const char*> folders) {
    std::vector<std::string> paths;
    for (const char* folder : folders)
        for (const auto& entry : fs::recursive_directory_iterator(fs::path(POPKIT_SOURCE) / folder))
            if (entry.path().extension() == ".h" || entry.path().extension() == ".cpp")
                paths.push_back(entry.path().lexically_relative(POPKIT_SOURCE).generic_string());
    CHECK(!paths.empty());
    return paths;
}

/// The starter and the assignments are projects of their own, whose files include their neighbours.
bool isStudentsOwn(const std::string& path, const std::string& line) {
    return (path.starts_with("games/starter/") || path.starts_with("games/assignments/")) &&
           line.find_first_of("</") == std::string::npos;
}

/// Each with its opening " or <.
std::vector<std::string> includesOf(const std::string& path) {
    std::vector<std::string> includes;
    std::istringstream lines(test::sourceFile(path));
    for (std::string line; std::getline(lines, line);)
        if (line.starts_with("#include ") && !isStudentsOwn(path, line))
            includes.push_back(line.substr(9, line.find_first_of("\">", 10) - 9));
    return includes;
}

void checkInclude(const std::string& path, const std::string& include, bool allowed) {
    CPPUNIT_ASSERT_MESSAGE(path + " includes " + include, allowed);
}

bool isPublicHeader(const std::string& path) {
    return path.ends_with(".h") && path.find("/internal/") == std::string::npos &&
           !path.starts_with("framework/render/");
}

} // namespace

POP_TEST(Layout, aFolderIncludesOnlyEarlierOnes) {
    for (const std::string& path : sourcesIn({"framework", "listeners", "games"}))
        for (const std::string& include : includesOf(path))
            if (include.starts_with('"') || include.starts_with("<popkit"))
                checkInclude(path, include,
                             rankOf((include[0] == '<' ? "framework/" : "") + include.substr(1)) <=
                                 rankOf(path));
}

POP_TEST(Layout, publicHeadersListenersAndGamesUseOnlyThePublicApi) {
    for (const std::string& path : sourcesIn({"framework", "listeners", "games"})) {
        if (path.starts_with("framework/") && !isPublicHeader(path)) continue;
        for (const std::string& include : includesOf(path)) {
            const bool standard =
                include[0] == '<' && include.find_first_of("./") == std::string::npos;
            const bool allowed =
                standard || include.starts_with("<glm/") || include == "<popkit.h" ||
                include == "<popkit_test.h" ||
                (include.starts_with("<cppunit/") && path.starts_with("framework/testing/")) ||
                (include[0] == '"' && isPublicHeader(include.substr(1)));
            checkInclude(path, include, allowed);
        }
    }
}

POP_TEST(Layout, theSimulationTouchesNoClockDeviceOrOpenGL) {
    for (const std::string& path : sourcesIn({"framework", "listeners"})) {
        if (rankOf(path) >= rankOf("framework/render/") || path.starts_with("framework/assets/") ||
            path.starts_with(systemSeam))
            continue;
        for (const std::string& include : includesOf(path))
            for (const char* forbidden : {"<SDL", "<glad", "<chrono", "<ctime", "<thread"})
                checkInclude(path, include, !include.starts_with(forbidden));
    }
}

POP_TEST(Layout, onlyOneFolderTalksToTheOperatingSystem) {
    for (const std::string& path : sourcesIn({"framework", "listeners", "games"}))
        for (const std::string& include : includesOf(path))
            for (const char* forbidden :
                 {"<unistd", "<sys/", "<fcntl", "<poll", "<csignal", "<windows", "<io.h"})
                checkInclude(path, include,
                             !include.starts_with(forbidden) || path.starts_with(systemSeam));
}

POP_TEST(Layout, everyStockClassAndWritableStaticIsInItsTable) {
    const std::string tables = test::sourceFile("framework/document/internal/stockclasses.cpp") +
                               test::sourceFile("framework/document/internal/stockstatics.cpp");
    const std::regex declaration(
        R"(\nclass (\w+) [^;]*?\{|DECLARE_SERIAL\((\w+)\)|static inline ([^;]+);)");
    const std::regex staticName(R"(\b([A-Z][A-Z_]+)\s*[={])");
    const std::sregex_iterator end;
    for (const std::string& path : sourcesIn({"framework", "listeners"})) {
        if (!isPublicHeader(path) || path.starts_with("framework/testing/")) continue;
        const std::string text = test::sourceFile(path);
        std::string owner;
        for (std::sregex_iterator found(text.begin(), text.end(), declaration); found != end;
             ++found) {
            if ((*found)[1].matched) owner = (*found)[1];
            if ((*found)[2].matched && (*found)[2] == owner)
                CPPUNIT_ASSERT_MESSAGE(
                    owner, std::regex_search(tables, std::regex("\\b" + owner + "[,>]")));
            const std::string statics = (*found)[3];
            for (std::sregex_iterator name(statics.begin(), statics.end(), staticName); name != end;
                 ++name)
                CHECK_CONTAINS(tables, owner + "::" + (*name)[1].str());
        }
    }
}

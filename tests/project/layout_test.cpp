#include "tests/support/support.h"

#include "framework/base/internal/registry.h"
#include "framework/base/statics.h"
#include "tests/project/folders.h"

#include <map>
#include <regex>
#include <set>
#include <sstream>

namespace {

namespace fs = std::filesystem;

using test::rankOf;

constexpr const char* systemSeam = "framework/base/internal/system/";

std::vector<std::string> sourcesIn(std::initializer_list<const char*> folders) {
    std::vector<std::string> paths;
    for (const char* folder : folders)
        for (const auto& entry : fs::recursive_directory_iterator(fs::path(POPKIT_SOURCE) / folder))
            if (entry.path().extension() == ".h" || entry.path().extension() == ".cpp")
                paths.push_back(entry.path().lexically_relative(POPKIT_SOURCE).generic_string());
    CHECK(!paths.empty());
    return paths;
}

/// Starters, lessons and assignments are projects of their own, whose files include their
/// neighbours.
bool isStudentsOwn(const std::string& path, const std::string& line) {
    const fs::path folder = (fs::path(POPKIT_SOURCE) / path).parent_path();
    const bool isStarter =
        folder.parent_path().filename() == "games" && fs::exists(folder / "main.cpp");
    return (isStarter || path.starts_with("games/assignments/") ||
            path.starts_with("games/skeleton/") || path.starts_with("games/lessons/")) &&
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
    static const std::regex inner("/(internal|media|session|render|platform|ui|mcp)/");
    return path.ends_with(".h") && !std::regex_search(path, inner);
}

/// It stands where a released header was, and includes the new one.
bool isForwardingHeader(const std::string& path) {
    return test::sourceFile(path).starts_with("// This header has moved.\n");
}

} // namespace

POP_TEST(Layout, aFolderIncludesOnlyEarlierOnes) {
    for (const std::string& path : sourcesIn({"framework", "listeners", "games"}))
        for (const std::string& include : includesOf(path))
            if ((include.starts_with('"') || include.starts_with("<popkit")) &&
                !isForwardingHeader(path))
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
            const bool allowed = standard || include.starts_with("<glm/") ||
                                 include == "<popkit.h" || include == "<popkit_test.h" ||
                                 (include.starts_with("<cppunit/") &&
                                  (path.starts_with("framework/testing/") ||
                                   path.starts_with("games/assignments/lander/tests/"))) ||
                                 (include[0] == '"' && isPublicHeader(include.substr(1)));
            checkInclude(path, include, allowed);
        }
    }
}

POP_TEST(Layout, theSimulationTouchesNoClockDeviceOrOpenGL) {
    for (const std::string& path : sourcesIn({"framework", "listeners"})) {
        if (rankOf(path) >= rankOf("framework/media/") || path.starts_with(systemSeam)) continue;
        for (const std::string& include : includesOf(path))
            for (const char* forbidden :
                 {"<SDL", "<assimp", "<glad", "<chrono", "<ctime", "<thread"})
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

POP_TEST(Layout, noFolderHasOverThirtyFiles) {
    std::map<std::string, int> countByFolder;
    for (const std::string& path : sourcesIn({"framework", "listeners", "games"}))
        ++countByFolder[path.substr(0, path.rfind('/'))];
    for (const auto& [folder, count] : countByFolder) CPPUNIT_ASSERT_MESSAGE(folder, count <= 30);
}

POP_TEST(Layout, theTwoMainHeadersIncludeEveryPublicOne) {
    const auto reachedFrom = [](const std::string& first) {
        std::set<std::string> reached = {first};
        for (std::vector<std::string> waiting = {first}; !waiting.empty();) {
            const std::vector<std::string> includes = includesOf(waiting.back());
            waiting.pop_back();
            for (const std::string& include : includes)
                if (include[0] == '"' && reached.insert(include.substr(1)).second)
                    waiting.push_back(include.substr(1));
        }
        return reached;
    };
    const std::set<std::string> forGames = reachedFrom("framework/popkit.h");
    const std::set<std::string> forTests = reachedFrom("framework/popkit_test.h");
    for (const std::string& path : sourcesIn({"framework", "listeners"})) {
        if (!isPublicHeader(path) || isForwardingHeader(path) ||
            path.starts_with("framework/course/"))
            continue;
        CPPUNIT_ASSERT_MESSAGE(
            path,
            (rankOf(path) <= rankOf("framework/popkit.h") ? forGames : forTests).contains(path));
    }
}

POP_TEST(Layout, everyBuiltInClassAndWritableStaticHasRegisteredItself) {
    std::string registered = " ";
    for (const CRuntimeClass* pclass : pop::registeredClasses())
        if (pclass->isBuiltIn) registered += std::string(pclass->m_lpszClassName) + " ";
    for (const pop::StaticVariable& variable : pop::registeredStatics())
        registered += variable.name + " ";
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
                    owner, std::regex_search(registered, std::regex("[ :]" + owner + " ")));
            const std::string statics = (*found)[3];
            for (std::sregex_iterator name(statics.begin(), statics.end(), staticName); name != end;
                 ++name)
                CHECK_CONTAINS(registered, " " + owner + "::" + (*name)[1].str() + " ");
        }
    }
}

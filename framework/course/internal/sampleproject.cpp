#include "framework/course/internal/sampleproject.h"

#include "framework/base/internal/files.h"
#include "framework/course/internal/finding/sentfiles.h"

#include <fmt/format.h>
#include <set>

namespace pop {

namespace fs = std::filesystem;

namespace {

constexpr const char* sampleMain = R"(#include "{name}.h"

int main(int argc, char** argv) {{
    return pop::run<{game}>(argc, argv);
}}
)";

constexpr const char* sampleTests = R"cpp(#include "{name}.h"

#include <popkit_test.h>

namespace {{

// A few moments of play. Each line is one thing that the player does.
constexpr const char* moves = R"script(
{moves})script";

}} // namespace

POP_TEST(Game, playsWithNoWarning) {{
    const pop::LogCapture log;
    pop::Play<{game}> play;
    play.script(moves);
    CPPUNIT_ASSERT_EQUAL(std::string(), log.text());
}}

POP_TEST(Game, theSameMovesGiveTheSameGame) {{
    pop::Play<{game}> first;
    pop::Play<{game}> second;
    first.script(moves);
    second.script(moves);
    CPPUNIT_ASSERT_EQUAL(first.hash(), second.hash());
}}
)cpp";

constexpr const char* sampleReadme = R"(# {title}

{summary} This is a copy of Popkit's sample `{name}`, for you to change.

| File | What is in it |
|---|---|
| `{name}.h` | the game's class, `{game}`: read this first |
| `game_test.cpp` | tests that play the game with no window |
)";

/// Turns each `#include "games/folder/file.h"` into `#include "file.h"`, since a project keeps all
/// its sources in one folder. It returns the old paths, less "games/".
std::vector<std::string> flattenIncludes(std::string& source) {
    const std::string_view opening = "#include \"games/";
    std::vector<std::string> paths;
    for (std::size_t at = 0; (at = source.find(opening, at)) != std::string::npos; ++at) {
        const std::size_t quote = source.find('"', at);
        const std::size_t start = at + opening.size();
        const std::size_t end = source.find('"', start);
        paths.push_back(source.substr(start, end - start));
        source.replace(quote + 1, end - quote - 1, fileNameOf(paths.back()));
    }
    return paths;
}

/// Adds these sources, each header that they include, and the .cpp file of each such header.
void addSources(FileSet& files, std::vector<std::string> waiting, const fs::path& games) {
    for (std::set<std::string> seen; !waiting.empty();) {
        const std::string path = std::move(waiting.back());
        waiting.pop_back();
        if (!seen.insert(path).second || !fs::exists(games / path)) continue;
        std::string& source = files[fileNameOf(path)] = readFile((games / path).string(), 1);
        for (const std::string& header : flattenIncludes(source)) {
            waiting.push_back(header);
            waiting.push_back(fs::path(header).replace_extension(".cpp").generic_string());
        }
    }
}

/// The demo's script, less the comment on its first line, which is about Popkit's own Makefile.
std::string movesOfDemo(const std::string& demo) {
    return demo.starts_with('#') ? demo.substr(demo.find('\n') + 1) : demo;
}

} // namespace

FileSet filesOfSample(const GameEntry& sample, const fs::path& games) {
    FileSet files;
    std::vector<std::string> sources;
    for (auto& [path, bytes] : readFolder(games / sample.name)) {
        if (isSourceName(path))
            sources.push_back(sample.name + "/" + path);
        else if (path.find("__pycache__") == std::string::npos)
            files[path] = std::move(bytes);
    }
    addSources(files, sources, games);
    const std::string moves = movesOfDemo(files["demo.txt"]);
    files.erase("demo.txt");

    const CPopDoc doc(sample.make, {.started = false});
    const auto fill = [&](const char* pattern) {
        return fmt::format(fmt::runtime(pattern), fmt::arg("name", sample.name),
                           fmt::arg("game", className(*doc.pgame())),
                           fmt::arg("title", doc.pgame()->title().str()),
                           fmt::arg("summary", sample.summary), fmt::arg("moves", moves));
    };
    files["main.cpp"] = fill(sampleMain);
    files["game_test.cpp"] = fill(sampleTests);
    std::string& readme = files["README.md"] = fill(sampleReadme);
    if (fs::exists(games / sample.name / "assets"))
        readme += "| `assets` | pictures, levels and sounds |\n";
    if (fs::exists(games / sample.name / "art"))
        readme += "| `art` | the scripts that made the assets; the game does not need them |\n";
    return files;
}

} // namespace pop

#include "framework/document/internal/replays/testwriter.h"

#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/base/log.h"
#include "framework/document/internal/replays/playcodewriter.h"
#include "framework/document/internal/replays/rewind.h"

#include <fmt/format.h>

#include <filesystem>

namespace pop {

namespace {

bool declaresClass(const std::filesystem::directory_entry& file, const std::string& name) {
    std::error_code error;
    const std::string extension = file.path().extension().string();
    if ((extension != ".h" && extension != ".hpp" && extension != ".cpp") ||
        file.file_size(error) > 1'000'000)
        return false;
    try {
        CString text = readFile(file.path().string(), 1);
        for (const char* space : {" final", " ", "\t", "\r", "\n"}) text.Replace(space, "");
        return text.Find("class" + name + ":") >= 0 || text.Find("struct" + name + ":") >= 0;
    } catch (const InputError&) { // it is not ours to read
        return false;
    }
}

std::optional<std::filesystem::path> findClassBelow(const std::filesystem::path& folder,
                                                    const std::string& name) {
    constexpr int deepest = 2;
    std::optional<std::filesystem::path> nearest;
    std::error_code error;
    std::filesystem::recursive_directory_iterator entry(
        folder, std::filesystem::directory_options::skip_permission_denied, error);
    for (; !error && entry != end(entry); entry.increment(error)) {
        const std::string leaf = entry->path().filename().string();
        if (entry.depth() >= deepest || leaf.starts_with('.') || leaf == "build")
            entry.disable_recursion_pending();
        if ((!nearest || entry->path().native().size() < nearest->native().size()) &&
            declaresClass(*entry, name))
            nearest = entry->path();
    }
    return nearest;
}

std::string includeFor(const std::string& gameClass, const std::string& testPath) {
    const std::string name = gameClass.substr(gameClass.rfind(':') + 1);
    const std::filesystem::path folder =
        std::filesystem::absolute(testPath).lexically_normal().parent_path();
    std::optional<std::filesystem::path> source = findClassBelow(folder, name);
    if (!source) source = findClassBelow(std::filesystem::current_path(), name);
    if (!source) {
        warn(fmt::format("No file near {} declares {}. Add its #include.", testPath, name));
        return "// Include the header of " + name + " here.\n";
    }
    std::string include =
        "#include \"" + source->lexically_relative(folder).generic_string() + "\"\n";
    if (source->extension() != ".cpp") return include;
    return "#define main mainOfTheGame // the tests have their own\n" + include + "#undef main\n";
}

std::string launchCode(const Launch& launch) {
    std::string code =
        fmt::format(".seed = {}, .size = {{{}, {}}}", launch.seed, launch.size.x, launch.size.y);
    constexpr std::array viewNames = {"flat", "fly", "ride"};
    if (launch.view)
        code += fmt::format(", .view = pop::ViewMode::{}",
                            viewNames.at(static_cast<int>(*launch.view)));
    if (!launch.started) code += ", .started = false";
    std::string stored;
    for (const auto& [name, value] : launch.stored)
        stored += fmt::format("{}{{{}, {}}}", stored.empty() ? "" : ", ", literalOf(name), value);
    if (!stored.empty()) code += ", .stored = {" + stored + "}";
    if (launch.rules != Launch().rules) code += fmt::format(", .rules = {}", launch.rules);
    std::string texts;
    for (const auto& [name, text] : launch.storedTexts)
        texts += fmt::format("{}{{{}, {}}}", texts.empty() ? "" : ", ", literalOf(name),
                             literalOf(text));
    if (!texts.empty()) code += ", .storedTexts = {" + texts + "}";
    return "pop::Launch{" + code + "}";
}

std::string assertionsOn(cGame& game) {
    std::string code = "    cGame& game = *play.doc().pgame();\n";
    const auto expectNear = [&](const cVector& value, const char* expression) {
        code += fmt::format("    POP_ASSERT_NEAR(cVector({:.3f}, {:.3f}, {:.3f}), {}, 0.01);\n",
                            value.x(), value.y(), value.z(), expression);
    };
    const auto expect = [&](int value, const char* expression) {
        code += fmt::format("    CPPUNIT_ASSERT_EQUAL({}, {});\n", value, expression);
    };
    expectNear(game.pplayer()->position(), "game.pplayer()->position()");
    expectNear(game.pplayer()->velocity(), "game.pplayer()->velocity()");
    expect(game.score(), "game.score()");
    expect(game.health(), "game.health()");
    expect(game.pbiota()->GetSize(), "game.pbiota()->GetSize()");
    return code +
           fmt::format("    CPPUNIT_ASSERT({}game.gameover());\n", game.gameover() ? "" : "!");
}

/// "long jump_test.cpp" gives "long_jump_test".
std::string testNameFor(const std::string& path) {
    std::string name = plainName(std::filesystem::path(path).stem().string());
    return std::isalpha(static_cast<unsigned char>(name[0])) ? name : "run" + name;
}

} // namespace

void writeTest(const std::string& path, const GameFactory& makeGame, const Timeline& timeline,
               std::size_t length) {
    if (!timeline.launch().save.empty())
        throw InputError(
            "The run starts from a save, which a test cannot hold. Play from a new game.");
    std::error_code error;
    if (std::filesystem::exists(path, error))
        throw InputError(path + " is there already. Give the test another name.");

    PlayCodeWriter writer;
    for (std::size_t place = 0; place < length; ++place) writer.add(timeline.inputAt(place));
    const std::string gameClass = className(*makeGame());
    Checkpoints none;
    none.distrust();
    Rewind rerun(makeGame, timeline, none, length, nullptr);
    while (rerun.advance()) {
    }
    const std::unique_ptr<CPopDoc> outcome = rerun.takeDoc();
    writeFile(
        path,
        fmt::format(
            "// A run that was played, and how it ended. Keep the assertions that matter to you.\n"
            "{}\n#include <popkit_test.h>\n\nPOP_TEST(Played, {}) {{\n    pop::Play<{}> "
            "play({});\n{}\n{}}}\n",
            includeFor(gameClass, path), testNameFor(path), gameClass,
            launchCode(timeline.launch()), writer.finish(), assertionsOn(*outcome->pgame())));
}

} // namespace pop

#include "framework/course/internal/marking/building.h"

#include "framework/base/internal/files.h"
#include "framework/base/internal/limits.h"

#include <utility>

namespace pop {

namespace fs = std::filesystem;

namespace {

void layOut(const Assignment& assignment, const Answer& answer, const Room& room) {
    // Of two assets with one name, the student's replaces the starter's, and the tests' replaces
    // both.
    FileSet files;
    for (const auto& [path, bytes] : assignment.starter)
        if (path.starts_with("assets/")) files[path] = bytes;
    for (const auto& [name, stored] : answer.assets)
        files["assets/" + name] = readFile(stored.string(), limits::sentFileMegabytes);
    for (const auto& [path, bytes] : assignment.tests)
        files[path.starts_with("assets/") ? path : "tests/" + path] = bytes;
    // A student may have sent a file under the very name that another needs for a folder.
    std::erase_if(files, [&](const auto& file) {
        const auto inner = files.lower_bound(file.first + "/");
        return inner != files.end() && inner->first.starts_with(file.first + "/");
    });
    for (const FileSet* sources : {&answer.sources, &answer.supplied, &answer.spares})
        files.insert(sources->begin(), sources->end());
    writeFolder(room.workFolder(), files);
    // Popkit looks for assets beside the program.
    std::erase_if(files, [](const auto& file) { return !file.first.starts_with("assets/"); });
    writeFolder(room.safeFolder(), files);
}

/// Whether the tool found fault with the code, and did not itself fail.
bool blamesTheCode(const ProcessResult& result) {
    const auto says = [&](const char* words) {
        return result.output.find(words) != std::string::npos;
    };
    return result.how == ProcessResult::How::exited && says("error") &&
           !says("internal compiler error") && !says("signal terminated") &&
           !says("No space left") && !says("out of memory") && !says("memory exhausted");
}

class Builder {
public:
    Builder(const Toolchain& toolchain, const Room& room, Outcome& outcome)
        : _toolchain(toolchain), _room(room), _outcome(outcome) {}

    /// Returns the objects of those that compile.
    std::vector<std::string> compileAll(const FileSet& files, const std::string& folder,
                                        const std::string& flag) {
        std::vector<std::string> objects;
        for (const auto& [name, text] : files) {
            if (!isSourceName(name) || isHeaderName(name) || name.find('/') != std::string::npos)
                continue;
            if (succeeds(_toolchain.compile(_room, folder + name, {flag})))
                objects.push_back(folder + name + ".o");
        }
        return objects;
    }
    bool link(const std::vector<std::string>& objects) {
        return succeeds(_toolchain.link(_room, objects, testProgramIn(_room)));
    }
    bool succeeds(const ProcessResult& result) {
        if (result.succeeded()) return true;
        ++failures;
        _outcome.detail += result.how == ProcessResult::How::timedOut
                               ? "The compiler ran out of time.\n"
                               : result.output;
        if (!blamesTheCode(result) && _outcome.doubts.empty())
            _outcome.doubts.emplace_back(
                "The compiler or the linker failed, and named no error in the code.");
        return false;
    }

    int failures = 0;

private:
    const Toolchain& _toolchain;
    const Room& _room;
    Outcome& _outcome;
};

std::vector<std::string> joined(std::vector<std::string> words,
                                const std::vector<std::string>& more) {
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

} // namespace

bool buildAnswer(const Assignment& assignment, const Answer& answer, const Toolchain& toolchain,
                 const Room& room, Outcome& outcome) {
    layOut(assignment, answer, room);
    // A student's main would run in place of the tests'. A macro on the command line would be
    // simpler, but the compiler could then not use its precompiled header.
    writeFolder(room.workFolder(), {{"popkit-main.h", "#define main studentsMain\n"}});
    const std::string renameMain = "--include=popkit-main.h";
    Builder builder(toolchain, room, outcome);
    const std::vector<std::string> own = builder.compileAll(answer.sources, "", renameMain);
    if (builder.failures > 0) return false;
    // An error must not quote a line of a hidden test.
    const std::vector<std::string> needed =
        joined(own, builder.compileAll(assignment.tests, "tests/",
                                       toolchain.isClang() ? "-fno-caret-diagnostics"
                                                           : "-fno-diagnostics-show-caret"));
    if (builder.failures > 0) return false;
    const std::vector<std::string> supplied = builder.compileAll(answer.supplied, "", renameMain);
    if (builder.link(joined(needed, supplied))) return true;

    // Something is lacking, or is there twice. From a library, the linker takes only what it lacks.
    // The student's own files come first in it, so that they are preferred to the starter's.
    const std::string firstErrors = std::exchange(outcome.detail, "");
    const std::vector<std::string> spares = builder.compileAll(answer.spares, "", renameMain);
    const std::string errors = firstErrors + outcome.detail;
    for (const std::string& object : spares) outcome.sparesUsed.push_back(stemOf(object));
    const bool linked = (!spares.empty() || !supplied.empty()) &&
                        builder.succeeds(room.runTool(
                            joined({"ar", "rcs", "spares.a"}, joined(spares, supplied)))) &&
                        builder.link(joined(needed, {"spares.a"}));
    outcome.detail = errors;
    return linked;
}

} // namespace pop

// pop lesson: playing a lesson, or making a project of it.
#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/hash.h"
#include "framework/base/log.h"
#include "framework/course/internal/installation.h"
#include "framework/course/internal/project.h"
#include "framework/course/internal/subcommands.h"
#include "framework/session/userfolders.h"

#include <cstdlib>
#include <fmt/format.h>

namespace pop {

namespace fs = std::filesystem;

namespace {

constexpr const char* lessonUsage =
    "Usage: pop lesson N [FLAGS] plays a lesson, with any of a game's flags.\n"
    "       pop lesson N DIR writes a project that starts from it.";

/// The name of its file, and its source. Each file's name begins with two digits.
std::pair<std::string, std::string> lessonNumbered(const std::string& number) {
    const FileSet lessons = readFolder(popkitSource() / "games" / "lessons");
    for (const auto& lesson : lessons)
        if (lesson.first.starts_with(number + "_") || lesson.first.starts_with("0" + number + "_"))
            return lesson;
    throw InputError(
        fmt::format("There is no lesson {}. They go from 1 to {}.", number, lessons.size()));
}

} // namespace

int runLessonCommand(const std::vector<std::string>& words) {
    if (words.empty()) throw InputError(lessonUsage);
    if (words[0] == "--help" || words[0] == "-h") {
        fmt::print("{}\n", lessonUsage);
        return 0;
    }
    const auto [name, source] = lessonNumbered(words[0]);
    const bool isTests = source.find("int main(") == std::string::npos;
    FileSet project = emptyProject(popkitLocation());
    project[isTests ? "lesson_test.cpp" : "main.cpp"] = source;
    if (words.size() > 1 && !words[1].starts_with('-')) {
        if (words.size() > 2) throw InputError(lessonUsage);
        writeProject(words[1], project);
        return 0;
    }

    // A lesson is a program of its own, so it is built as a project in the cache.
    const fs::path folder =
        fs::absolute(cacheFolder()) / "lessons" /
        fmt::format("{}-{:x}", stemOf(name), Hash().add(popkitLocation().string(), source).value());
    if (!fs::exists(folder / "build" / "build.ninja")) {
        log("Building the lesson. This is done only once.");
        writeFolder(folder, project);
    }
    std::string command = fmt::format(
        "make -s -C {} {} >&2 && {}", shellWord(folder.string()), isTests ? "tests" : "all",
        shellWord((folder / "build" / (isTests ? "tests" : "game")).string()));
    for (std::size_t index = 1; index < words.size(); ++index)
        command += " " + shellWord(words[index]);
    return std::system(command.c_str()) == 0 ? 0 : 1;
}

} // namespace pop

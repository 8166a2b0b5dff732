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
#include <fmt/ranges.h>
#include <set>

namespace pop {

namespace fs = std::filesystem;

namespace {

constexpr const char* lessonUsage =
    "Usage: pop lesson LESSON [FLAGS] plays a lesson, with any of a game's flags.\n"
    "       pop lesson LESSON DIR writes a project that starts from it.\n"
    "A LESSON is its name, such as listener, or its number.";

/// The lesson's source file. Each is named like 02_listener.cpp.
fs::path findLesson(const std::string& nameOrNumber) {
    const fs::path folder = popkitSource() / "games" / "lessons";
    std::set<std::string> stems;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder))
        if (entry.path().extension() == ".cpp") stems.insert(entry.path().stem().string());
    std::vector<std::string> names;
    for (const std::string& stem : stems) {
        names.push_back(stem.substr(stem.find('_') + 1));
        if (stem.starts_with(nameOrNumber + "_") || stem.starts_with("0" + nameOrNumber + "_") ||
            names.back() == lowerCase(nameOrNumber))
            return folder / (stem + ".cpp");
    }
    throw InputError(fmt::format("There is no lesson {}. They go from 1 to {}, and are named: {}.",
                                 nameOrNumber, names.size(), fmt::join(names, ", ")));
}

} // namespace

int runLessonCommand(const std::vector<std::string>& words) {
    if (words.empty()) throw InputError(lessonUsage);
    if (words[0] == "--help" || words[0] == "-h") {
        fmt::print("{}\n", lessonUsage);
        return 0;
    }
    const fs::path lesson = findLesson(words[0]);
    const std::string source = readFile(lesson.string(), 1);
    const bool isTests = source.find("int main(") == std::string::npos;
    // Any further files, such as its assets, are in a folder that has the lesson's name.
    FileSet ownFiles = readFolder(lesson.parent_path() / lesson.stem());
    ownFiles[isTests ? "lesson_test.cpp" : "main.cpp"] = source;
    FileSet project = emptyProject(popkitLocation());
    Hash version = Hash().add(popkitLocation().string());
    for (const auto& [name, bytes] : ownFiles) {
        project[name] = bytes;
        version.add(name, bytes);
    }
    if (words.size() > 1 && !words[1].starts_with('-')) {
        if (words.size() > 2) throw InputError(lessonUsage);
        writeProject(words[1], project);
        return 0;
    }

    // A lesson is a program of its own, so it is built as a project in the cache.
    const fs::path folder = fs::absolute(cacheFolder()) / "lessons" /
                            fmt::format("{}-{:x}", lesson.stem().string(), version.value());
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

#include "framework/course/internal/project.h"

#include "framework/base/cstring.h"
#include "framework/base/error.h"
#include "framework/base/log.h"
#include "framework/course/internal/finding/sentfiles.h"
#include "framework/course/internal/sourcetext.h"

#include <algorithm>
#include <fmt/format.h>
#include <random>
#include <span>

// The files of games/starter. The build generates these.
extern "C" {
struct PopkitStarterFile {
    const char* name;
    const unsigned char* bytes;
    int size;
};
extern const PopkitStarterFile popkitStarterFiles[];
extern const int popkitStarterFileCount;
}

namespace pop {

namespace fs = std::filesystem;

namespace {

constexpr const char* plainMain = R"(#include <popkit.h>

// Write a game that uses your class, and name it here in place of cGame.
int main(int argc, char** argv) {
    return pop::run<cGame>(argc, argv);
}
)";

/// The brief, less its section for the instructor.
std::string briefForStudents(std::string brief) {
    const std::size_t start = lowerCase(brief).find("\n## for the instructor");
    if (start == std::string::npos) return brief;
    return brief.erase(start, std::min(brief.find("\n## ", start + 1), brief.size()) - start);
}

bool anyMentions(const FileSet& files, const std::string& path) {
    const std::string name = fileNameOf(path);
    return std::any_of(files.begin(), files.end(), [&](const auto& file) {
        return file.second.find(name) != std::string::npos;
    });
}

} // namespace

FileSet starterProject(const fs::path& popkit) {
    const std::string project = fmt::format("{:08x}", std::random_device()());
    FileSet files;
    for (const PopkitStarterFile& file : std::span(popkitStarterFiles, popkitStarterFileCount)) {
        CString bytes = std::string(reinterpret_cast<const char*>(file.bytes), file.size);
        bytes.Replace("@PROJECT@", project);
        bytes.Replace("@POPKIT@", popkit.generic_string());
        files[file.name] = bytes.str();
    }
    return files;
}

FileSet emptyProject(const fs::path& popkit) {
    FileSet files = starterProject(popkit);
    std::erase_if(files, [](const auto& file) {
        return isSourceName(file.first) || file.first.starts_with("assets/");
    });
    files["main.cpp"] = plainMain;
    // The README keeps its commands, and loses what it says of the gems.
    std::string& readme = files["README.md"];
    const std::size_t gameFiles = readme.find("| File |");
    readme.erase(gameFiles, readme.find("\n\n", gameFiles) + 2 - gameFiles);
    readme.replace(0, readme.find("| Command |"), "# Commands\n\n");
    return files;
}

FileSet assignmentProject(const Assignment& assignment, const fs::path& popkit) {
    FileSet files = emptyProject(popkit);
    if (!assignment.brief.empty()) files["brief.md"] = briefForStudents(assignment.brief);
    for (const auto& [path, bytes] : assignment.starter) {
        // Tests that are not part of the answer would add points that the brief does not have.
        const bool isStrayTest =
            path.ends_with("_test.cpp") && !assignment.wanted.contains(fileNameOf(path));
        if (!isStrayTest && !path.starts_with("build/")) files[path] = bytes;
    }
    for (const auto& [path, bytes] : assignment.tests) {
        const std::string shown = isSourceName(path) ? withoutHiddenTests(bytes) : bytes;
        const bool needsSuffix = extensionOf(path) == ".cpp" && !path.ends_with("_test.cpp");
        if (!shown.empty()) files[needsSuffix ? stemOf(path) + "_test.cpp" : path] = shown;
    }
    // A file that only hidden tests name is part of their input, and so is hidden too.
    for (const auto& [path, bytes] : assignment.tests)
        if (path.starts_with("assets/") && !assignment.starter.contains(path) &&
            anyMentions(assignment.tests, path) && !anyMentions(files, path))
            files.erase(path);
    return files;
}

void writeNewFolder(const fs::path& folder, const FileSet& files) {
    for (const auto& [name, bytes] : files)
        if (std::error_code error; fs::exists(fs::symlink_status(folder / name, error)))
            throw InputError(
                fmt::format("{} is there already, so nothing was written. Choose a new folder.",
                            (folder / name).string()));
    writeFolder(folder, files);
}

void writeProject(const fs::path& folder, const FileSet& files) {
    writeNewFolder(folder, files);
    log(fmt::format("Your project is in {}. Go there, and type: make run", folder.string()));
}

} // namespace pop

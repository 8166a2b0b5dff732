// The autograder for Gradescope.
#include "framework/base/internal/files.h"
#include "framework/course/internal/installation.h"
#include "framework/course/internal/project.h"
#include "framework/course/internal/subcommands.h"

namespace pop {

namespace fs = std::filesystem;

FileSet gradescopeFiles(const Assignment& assignment) {
    const fs::path popkit = popkitSource();
    FileSet files = readFolder(popkit / "framework" / "course" / "gradescope");
    const auto add = [&](const fs::path& folder, const fs::path& under) {
        for (const auto& [name, bytes] : readFolder(folder))
            files[(under / name).generic_string()] = bytes;
    };
    for (const std::string part : {"starter", "earlier", "tests", "solution"})
        add(assignment.folder / part, "assignment/" + part);
    files["assignment/brief.md"] = assignment.brief;
    for (const std::string part : {"framework", "listeners"}) add(popkit / part, "popkit/" + part);
    for (const auto& [name, bytes] : starterProject("@POPKIT@"))
        files["popkit/games/starter/" + name] = bytes;
    files["popkit/CMakeLists.txt"] = readFile((popkit / "CMakeLists.txt").string(), 1);
    return files;
}

} // namespace pop

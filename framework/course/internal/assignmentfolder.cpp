#include "framework/course/internal/assignmentfolder.h"

#include "framework/base/cstring.h"
#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/course/internal/finding/sentfiles.h"
#include "framework/course/internal/installation.h"
#include "framework/course/internal/sourcetext.h"

#include <fmt/ranges.h>
#include <sstream>

namespace pop {

namespace fs = std::filesystem;

namespace {

fs::path folderOfAssignment(const std::string& nameOrFolder) {
    if (fs::is_directory(fs::path(nameOrFolder) / "solution")) return fs::canonical(nameOrFolder);
    std::vector<std::string> names;
    for (const auto& [name, folder] : shippedAssignments()) {
        if (name == lowerCase(nameOrFolder)) return folder;
        names.push_back(name);
    }
    throw InputError(fmt::format("{} is not an assignment. Give a folder that holds starter, tests "
                                 "and solution, or one of: {}.",
                                 nameOrFolder, fmt::join(names, ", ")));
}

std::string trimmed(CString text) {
    return text.TrimLeft().TrimRight().str();
}

} // namespace

std::map<std::string, fs::path> shippedAssignments() {
    std::map<std::string, fs::path> folders;
    for (const fs::directory_entry& entry :
         fs::directory_iterator(popkitSource() / "games" / "assignments"))
        if (entry.is_directory()) folders[entry.path().filename().string()] = entry.path();
    return folders;
}

Assignment::Assignment(const std::string& nameOrFolder)
    : folder(folderOfAssignment(nameOrFolder)), title(folder.filename().string()),
      starter(readFolder(folder / "starter")), tests(readFolder(folder / "tests")) {
    if (fs::exists(folder / "brief.md"))
        brief = decodedSource(readFile((folder / "brief.md").string(), 1));
    if (brief.starts_with("# ")) title = trimmed(brief.substr(2, brief.find('\n') - 2));
    for (auto& [path, bytes] : tests)
        if (isSourceName(path)) bytes = decodedSource(bytes);
    for (const auto& [path, bytes] : starter)
        if (isSourceName(path) && !path.starts_with("build/") &&
            !isMainOrTest(decodedSource(bytes)))
            wanted[fileNameOf(path)] = decodedSource(bytes);
    for (const auto& [path, bytes] : readFolder(folder / "earlier"))
        earlier[fileNameOf(path)] = decodedSource(bytes);
    if (wanted.empty() || tests.empty())
        throw InputError(nameOrFolder + " is not an assignment. It needs the folders starter and "
                                        "tests, with C++ files in them.");
}

std::optional<Assignment::Requirement> Assignment::requirementOf(const std::string& test) const {
    const std::string shortName = test.substr(test.rfind(':') + 1);
    std::istringstream lines(brief);
    for (std::string line; std::getline(lines, line);) {
        if (line.find('`' + shortName + '`') == std::string::npos &&
            line.find('`' + test + '`') == std::string::npos)
            continue;
        if (!trimmed(line).starts_with('|')) return Requirement{trimmed(line), {}};
        Requirement requirement;
        std::istringstream cells(line);
        for (std::string cell; std::getline(cells, cell, '|');) {
            std::istringstream number(cell);
            if (double points = 0; number >> points && (number >> std::ws).eof())
                requirement.points = points;
            else if (requirement.words.empty() && cell.find(shortName + '`') == std::string::npos)
                requirement.words = trimmed(cell);
        }
        return requirement;
    }
    return std::nullopt;
}

} // namespace pop

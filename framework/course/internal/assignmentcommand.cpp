// pop assignment: starting, writing, checking and packing assignments.
#include "framework/base/error.h"
#include "framework/base/log.h"
#include "framework/course/internal/finding/sentfiles.h"
#include "framework/course/internal/installation.h"
#include "framework/course/internal/project.h"
#include "framework/course/internal/subcommands.h"

#include <fmt/format.h>

namespace pop {

namespace {

constexpr const char* assignmentUsage =
    R"(Usage: pop assignment COMMAND. An ASSIGNMENT is a folder, or a shipped one's name.
  list                            prints the shipped ones' names
  start ASSIGNMENT DIR            writes a student's project for it
  new DIR                         writes a small assignment for you to change
  check ASSIGNMENT                checks that the right answers get everything, and nothing else does
  handout ASSIGNMENT OUT.zip      packs a student's project, less the solution and the hidden tests
  gradescope ASSIGNMENT OUT.zip   packs an autograder for Gradescope)";

void writeHandout(const Assignment& assignment, const std::string& zip) {
    // A student's Popkit is not where the instructor's is. The Debian package puts it in /usr.
    FileSet files;
    for (const auto& [name, bytes] : assignmentProject(assignment, "/usr"))
        files[assignment.folder.filename().string() + "/" + name] = bytes;
    writeZip(zip, files);
}

} // namespace

int runAssignmentCommand(const std::vector<std::string>& words) {
    const auto is = [&](const char* command, std::size_t arguments) {
        return words.size() == arguments + 1 && words[0] == command &&
               !words.back().starts_with('-');
    };
    if (!words.empty() && (words.back() == "--help" || words.back() == "-h")) {
        fmt::print("{}\n", assignmentUsage);
    } else if (is("list", 0)) {
        for (const auto& [name, folder] : shippedAssignments()) fmt::print("{}\n", name);
    } else if (is("start", 2)) {
        writeProject(words[2], assignmentProject(Assignment(words[1]), popkitLocation()));
    } else if (is("new", 1)) {
        writeNewFolder(words[1], readFolder(popkitSource() / "games" / "skeleton"));
        log(fmt::format(
            "Your assignment is in {0}. Change it, and then type: pop assignment check {0}",
            words[1]));
    } else if (is("check", 1)) {
        return checkAssignment(Assignment(words[1])) ? 0 : 1;
    } else if (is("handout", 2)) {
        writeHandout(Assignment(words[1]), words[2]);
    } else if (is("gradescope", 2)) {
        writeZip(words[2], gradescopeFiles(Assignment(words[1])));
    } else {
        throw InputError(assignmentUsage);
    }
    return 0;
}

} // namespace pop

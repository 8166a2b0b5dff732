// An assignment, as it is read from the instructor's folder.
#pragma once

#include "framework/course/internal/folders.h"

#include <optional>

namespace pop {

struct Assignment {
    /// It is the path of a folder, or the name of a shipped assignment.
    explicit Assignment(const std::string& nameOrFolder);

    /// A line of the brief that names a test.
    struct Requirement {
        std::string words;
        std::optional<double> points;
    };
    /// The test's name is as in "Dash::needsARest". Nothing if the brief does not name it.
    std::optional<Requirement> requirementOf(const std::string& test) const;

    std::filesystem::path folder;
    std::string title; ///< the brief's heading, or else the folder's name
    std::string brief;
    FileSet starter; ///< all of it
    FileSet tests;   ///< all of that folder, with its sources decoded
    FileSet wanted;  ///< the starter's files that a student hands in, decoded, by their bare names
    FileSet earlier; ///< those files as an earlier handout had them, where they differed
};

/// The folder of each shipped assignment, by its name.
std::map<std::string, std::filesystem::path> shippedAssignments();

} // namespace pop

// The files of a student's project.
#pragma once

#include "framework/course/internal/assignmentfolder.h"

namespace pop {

/// The project of `pop new`. It looks for Popkit at the location.
FileSet starterProject(const std::filesystem::path& popkit);
/// The same with no game: only what builds one.
FileSet emptyProject(const std::filesystem::path& popkit);
/// It has the starter, the brief and the tests that are not hidden.
FileSet assignmentProject(const Assignment& assignment, const std::filesystem::path& popkit);

/// If any of the files is there already, it writes none, and throws an InputError.
void writeNewFolder(const std::filesystem::path& folder, const FileSet& files);
/// The same, and says what to type next.
void writeProject(const std::filesystem::path& folder, const FileSet& files);

} // namespace pop

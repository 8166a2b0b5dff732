// The commands that only `pop` has. Each is given the words after its own, and returns the exit
// status.
#pragma once

#include "framework/course/internal/assignmentfolder.h"

#include <vector>

namespace pop {

int runLessonCommand(const std::vector<std::string>& words);
int runAssignmentCommand(const std::vector<std::string>& words);

/// `pop assignment check`. It prints what it finds, and returns whether all is well.
bool checkAssignment(const Assignment& assignment);
/// What Gradescope needs to mark it: two scripts, the assignment, and Popkit's source.
FileSet gradescopeFiles(const Assignment& assignment);

} // namespace pop

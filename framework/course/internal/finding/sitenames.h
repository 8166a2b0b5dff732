// How each course site names the files in its download.
#pragma once

#include "framework/course/internal/finding/roster.h"

#include <optional>

namespace pop {

/// What a file's name says.
struct Claim {
    Student student;  ///< with no files
    std::string path; ///< that the student gave it; it is empty for Blackboard's receipt
    std::string attempt = {};
};

/// Nothing if the site would not give a file that name.
std::optional<Claim> claimOn(CourseSite site, const std::string& path);

/// Blackboard's names leave each student's id as "<assignment>_<username>". This finds the real
/// ids and the names, and takes the receipts out of the students' files.
void nameBlackboardStudents(std::vector<Student>& students);

} // namespace pop

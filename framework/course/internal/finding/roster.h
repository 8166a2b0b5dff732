// Whose files are whose, in a download from Canvas, Moodle or Blackboard, or in any other.
#pragma once

#include "framework/course/internal/finding/sentfiles.h"

namespace pop {

enum class CourseSite : std::uint8_t { other, canvas, moodle, blackboard };

/// Such as "Canvas".
const char* nameOf(CourseSite site);

struct Student {
    std::string name;
    std::string id = {}; ///< by which the site's gradebook knows them; empty for any other download
    bool late = false;
    std::string returnAs = {};        ///< the name under which the site takes back their feedback
    std::vector<SentFile> files = {}; ///< named as the student named them
};

struct Roster {
    CourseSite site = CourseSite::other;
    std::vector<Student> students;   ///< in order of name
    std::vector<std::string> strays; ///< the files that are nobody's
};

/// The download is a folder or an archive. An archive is unpacked into `scratch`. Nothing in the
/// folder `ignored` is read.
Roster readRoster(const std::filesystem::path& download, const std::filesystem::path& scratch,
                  const std::filesystem::path& ignored);

} // namespace pop

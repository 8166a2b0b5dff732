// A made-up class that has handed in Dash, and the downloads that each course site would make of
// it.
#pragma once

#include "tests/support/support.h"

#include <map>

namespace test {

struct Pupil {
    std::string name;
    std::map<std::string, std::string>
        files;                         ///< a path that ends in ".zip/..." is inside an archive
    std::string mark = "10,10,marked"; ///< the score, the maximum and the status, as in the CSV
    bool isChecked = false;            ///< whether a person should be told to look
    std::string oldFile = {};          ///< it was last changed a day before the others
};

/// A file of the assignment's, such as "solution/dashlistener.h".
std::string dashFile(const std::string& path);
/// The ".cpp" or the ".h" of the first release's solution.
std::string releasedDash(const std::string& extension);
/// That .cpp, with one thing changed.
std::string dashWith(const std::string& from, const std::string& to);
/// The same, doing this while Space is held.
std::string dashThatOnSpace(const std::string& act);
/// The .cpp, with the released solution's header beside it.
std::map<std::string, std::string> withHeader(const std::string& source);

/// Right answers that were handed in awkwardly, and wrong ones of each kind.
std::vector<Pupil> awkwardClass();

/// The site is "canvas", "moodle" or "blackboard". It writes SITE.zip, with the program zip.
void writeDownload(const Scratch& scratch, const std::string& site,
                   const std::vector<Pupil>& pupils);
/// As the site exports it, with one student more, who has handed in nothing.
std::string gradebookOf(const std::string& site, const std::vector<Pupil>& pupils, bool withMarks);

} // namespace test

// Finding a student's answer among all that they sent, as a patient marker would.
#pragma once

#include "framework/course/internal/assignmentfolder.h"
#include "framework/course/internal/finding/sentfiles.h"

namespace pop {

/// What is to be built. Its sources are side by side in one folder, and include each other so.
struct Answer {
    FileSet sources;  ///< the student's versions of the starter's files, and what those include
    FileSet supplied; ///< the starter's own, for those that were not sent, or not changed
    FileSet spares;   ///< the student's other sources, which are built only if something is lacking
    std::map<std::string, std::filesystem::path> assets; ///< where each is, by its name

    /// One thing that was sent, and what became of it.
    struct Note {
        std::string path;
        std::string builtAs; ///< its name among the sources, the spares or the assets; or empty
        std::string reason;  ///< why it was left out, if it was
    };
    std::vector<Note> notes;
    std::vector<std::string> doubts; ///< each is a sentence for the instructor and the student
    bool found = false;              ///< whether any version of a starter's file was sent
};

/// Any archives among the files are unpacked into `scratch`.
Answer findAnswer(const Assignment& assignment, const std::vector<SentFile>& files,
                  const std::filesystem::path& scratch);

} // namespace pop

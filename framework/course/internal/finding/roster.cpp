#include "framework/course/internal/finding/roster.h"

#include "framework/base/error.h"
#include "framework/course/internal/finding/sitenames.h"

#include <algorithm>
#include <optional>
#include <set>

namespace pop {

namespace fs = std::filesystem;

namespace {

/// The site whose names most of the files at the top have.
CourseSite siteOf(const std::vector<SentFile>& files) {
    for (const CourseSite site : {CourseSite::moodle, CourseSite::blackboard, CourseSite::canvas}) {
        std::set<std::string> all;
        std::set<std::string> claimed;
        for (const SentFile& file : files) {
            const std::string top = file.path.substr(0, file.path.find('/'));
            all.insert(top);
            if (claimOn(site, file.path)) claimed.insert(top);
        }
        if (!claimed.empty() && 2 * claimed.size() >= all.size()) return site;
    }
    return CourseSite::other;
}

/// Unpacking a download and packing it again puts it in a folder, which is not a student's.
void removeWrapper(std::vector<SentFile>& files, bool isArchive) {
    if (files.empty() || siteOf(files) != CourseSite::other) return;
    const std::string wrapper = files.front().path.substr(0, files.front().path.find('/') + 1);
    std::vector<SentFile> inner = files;
    std::set<std::string> folders;
    for (SentFile& file : inner) {
        if (wrapper.empty() || !file.path.starts_with(wrapper)) return;
        file.path.erase(0, wrapper.size());
        if (const auto claim = claimOn(CourseSite::other, file.path))
            folders.insert(claim->student.name);
    }
    const auto isLooseSource = [](const SentFile& file) {
        return isSourceName(file.path) && file.path.find('/') == std::string::npos;
    };
    if (siteOf(inner) != CourseSite::other ||
        (isArchive && folders.size() > 1 &&
         std::none_of(inner.begin(), inner.end(), isLooseSource)))
        files = inner;
}

std::vector<SentFile> filesInDownload(const fs::path& download, const fs::path& scratch,
                                      const fs::path& ignored) {
    if (fs::is_directory(download)) {
        std::vector<SentFile> files = filesInFolder(download);
        const std::string prefix = fs::relative(ignored, download).generic_string() + "/";
        std::erase_if(files, [&](const SentFile& file) { return file.path.starts_with(prefix); });
        return files;
    }
    try {
        UnpackingLimits left = downloadLimits;
        return filesInArchive(download, scratch, left);
    } catch (const InputError& error) {
        throw InputError(download.string() + " cannot be unpacked: " + error.what() + ".");
    }
}

} // namespace

const char* nameOf(CourseSite site) {
    return std::array{"an unknown site", "Canvas", "Moodle", "Blackboard"}[static_cast<int>(site)];
}

Roster readRoster(const fs::path& download, const fs::path& scratch, const fs::path& ignored) {
    std::vector<SentFile> files = filesInDownload(download, scratch, ignored);
    removeWrapper(files, !fs::is_directory(download));
    Roster roster{siteOf(files), {}, {}};
    std::map<std::string, Student> byKey;
    for (const SentFile& file : files) {
        const std::optional<Claim> claim = claimOn(roster.site, file.path);
        if (!claim) {
            roster.strays.push_back(file.path);
            continue;
        }
        const Student& claimant = claim->student;
        Student& student =
            byKey.try_emplace(claimant.id.empty() ? claimant.name : claimant.id, claimant)
                .first->second;
        // Canvas takes back feedback only under the id of a file, which a text entry lacks.
        if (claimant.returnAs.size() > student.returnAs.size())
            student.returnAs = claimant.returnAs;
        student.late = student.late || claimant.late;
        student.files.push_back({claim->path, file.stored, file.time, claim->attempt});
    }
    // A student whose folder is empty has still handed something in.
    if (roster.site == CourseSite::other && fs::is_directory(download))
        for (const fs::directory_entry& entry : fs::directory_iterator(download))
            if (const std::string name = entry.path().filename().string();
                entry.is_directory() && !isClutter(name + "/") &&
                fs::weakly_canonical(entry.path()) != fs::weakly_canonical(ignored))
                byKey.try_emplace(name, Student{name});

    for (auto& [key, student] : byKey) roster.students.push_back(std::move(student));
    if (roster.students.empty())
        throw InputError(download.string() +
                         " has no submissions. Give it the archive that your course "
                         "site made, or a folder or an archive for each student.");
    if (roster.site == CourseSite::blackboard) nameBlackboardStudents(roster.students);
    std::stable_sort(roster.students.begin(), roster.students.end(),
                     [](const Student& a, const Student& b) { return a.name < b.name; });
    return roster;
}

} // namespace pop

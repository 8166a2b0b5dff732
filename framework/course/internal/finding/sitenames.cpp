#include "framework/course/internal/finding/sitenames.h"

#include "framework/base/internal/files.h"

#include <regex>

namespace pop {

namespace {

std::optional<Claim> claimOnCanvas(const std::string& path) {
    static const std::regex named(
        R"(((?:([^/]*?)_)??(LATE_|late_)?(\d+)_(?:\d+_([^/]+)|((?:text|link)\.html))))");
    static const std::regex anonymous(
        R"((LATE_)?anon_([^_/]+)_(?:\d+_([^/]+)|((?:text|link)\.html)))");
    std::smatch parts;
    const auto claim = [&](const std::string& name, const std::string& id, bool late, int file) {
        const std::string sent = parts[file].str() + parts[file + 1].str();
        return Claim{{name, id, late, path.substr(0, path.size() - sent.size()) + "feedback.txt"},
                     sent};
    };
    if (std::regex_match(path, parts, anonymous))
        return claim("anon_" + parts[2].str(), parts[2], parts[1].matched, 3);
    if (!std::regex_match(path, parts, named)) return std::nullopt;
    const bool onlyLate = parts[2] == "LATE"; // a name in another alphabet leaves nothing before it
    return claim(parts[2].length() == 0 || onlyLate ? parts[4] : parts[2], parts[4],
                 parts[3].matched || onlyLate, 5);
}

std::optional<Claim> claimOnMoodle(const std::string& path) {
    static const std::regex pattern(R"(([^/]*?)_(\d+)_assignsubmission_[a-z]+[_/]+(.+))");
    std::smatch parts;
    if (!std::regex_match(path, parts, pattern)) return std::nullopt;
    const std::string stem = parts[1].str() + "_" + parts[2].str();
    return Claim{{parts[1] == "Participant" ? "Participant " + parts[2].str() : parts[1], parts[2],
                  false, stem + "_assignsubmission_file_feedback.txt"},
                 parts[3]};
}

/// The id is left as "<assignment>_<username>", since either part may have an underscore in it.
std::optional<Claim> claimOnBlackboard(const std::string& path) {
    static const std::regex pattern(R"(([^/]+_[^/]+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt))");
    std::smatch parts;
    if (!std::regex_match(path, parts, pattern)) return std::nullopt;
    return Claim{{"", parts[1]}, parts[3], parts[2]};
}

std::optional<Claim> claimOnOtherSite(const std::string& path) {
    if (const std::size_t slash = path.find('/'); slash != std::string::npos)
        return Claim{{path.substr(0, slash)}, path.substr(slash + 1)};
    if (!isArchiveName(path)) return std::nullopt;
    const std::string stem = stemOf(path);
    return Claim{{extensionOf(stem) == ".tar" ? stemOf(stem) : stem}, path};
}

} // namespace

std::optional<Claim> claimOn(CourseSite site, const std::string& path) {
    switch (site) {
    case CourseSite::canvas: return claimOnCanvas(path);
    case CourseSite::moodle: return claimOnMoodle(path);
    case CourseSite::blackboard: return claimOnBlackboard(path);
    case CourseSite::other: break;
    }
    return claimOnOtherSite(path);
}

// A receipt begins "Name: Jane Doe (jdoe)". With none, the assignment's name is taken to be the
// start that everyone's files share.
void nameBlackboardStudents(std::vector<Student>& students) {
    std::string title = students.front().id;
    for (const Student& student : students)
        while (!title.empty() && !(title.ends_with('_') && student.id.starts_with(title)))
            title.pop_back();
    static const std::regex receipt(R"([^:]*: *(.*) \(([^()]+)\)\s*)");
    for (Student& student : students) {
        for (const SentFile& file : student.files) {
            const std::string text = file.path.empty() ? readFile(file.stored.string(), 64) : "";
            const std::string line = text.substr(0, std::min<std::size_t>(text.find('\n'), 300));
            std::smatch parts;
            if (!std::regex_match(line, parts, receipt) ||
                !student.id.ends_with("_" + parts[2].str()))
                continue;
            student.name = parts[1];
            const std::string own = student.id.substr(0, student.id.size() - parts[2].length());
            if (title.starts_with(own)) title = own;
        }
        std::erase_if(student.files, [](const SentFile& file) { return file.path.empty(); });
    }
    for (Student& student : students) {
        student.id.erase(0, title.size());
        if (student.name.empty()) student.name = student.id;
        student.returnAs = student.id + "_feedback.txt";
    }
}

} // namespace pop

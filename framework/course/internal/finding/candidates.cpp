#include "framework/course/internal/finding/candidates.h"

#include "framework/course/internal/sourcetext.h"

#include <algorithm>
#include <regex>
#include <tuple>

namespace pop {

namespace {

std::string bareStemOf(const std::string& path) {
    return lowerCase(stemOf(extensionOf(path) == ".txt" ? stemOf(path) : path));
}

/// Canvas names a file that is sent again "-1" to "-7", and after that by a UUID.
int timesSentAgain(const std::string& path) {
    static const std::regex suffix(R"(-(\d|[0-9a-f]{8}-[-0-9a-f]{27})\.[^./]+(/|$))");
    std::smatch parts;
    if (!std::regex_search(path, parts, suffix)) return 0;
    return parts[1].length() == 1 ? std::stoi(parts[1]) : 10;
}

} // namespace

std::string coreNameOf(const std::string& path) {
    static const std::regex added(
        R"(^copy of |( - copy| copy| ?\(\d+\)| \d|-\d|-[0-9a-f]{8}-[-0-9a-f]{27})+$)");
    std::string name = std::regex_replace(bareStemOf(path), added, "");
    std::erase_if(name, [](char letter) { return letter == '_' || letter == ' '; });
    return name;
}

bool isVersionOf(const SentSource& source, const std::string& starterName,
                 const std::string& starterText) {
    const bool isHeader = isHeaderName(starterName);
    if (isHeaderName(source.file.path) != isHeader) return false;
    if (coreNameOf(source.file.path) == coreNameOf(starterName)) return true;
    const std::set<std::string> wanted = classesDefinedIn(starterText, isHeader);
    const std::set<std::string> defined = classesDefinedIn(source.text, isHeader);
    return !wanted.empty() &&
           std::includes(defined.begin(), defined.end(), wanted.begin(), wanted.end());
}

bool isNewer(const SentFile& first, const SentFile& second, const std::string& starterName) {
    constexpr std::int64_t zipResolution = 2; // seconds
    if (first.attempt != second.attempt) return first.attempt > second.attempt;
    if (std::abs(first.time - second.time) > zipResolution) return first.time > second.time;
    const auto rank = [&](const SentFile& file) {
        return std::tuple(timesSentAgain(file.path),
                          bareStemOf(file.path) == bareStemOf(starterName), file.time,
                          -std::count(file.path.begin(), file.path.end(), '/'));
    };
    return rank(first) > rank(second);
}

int sharedFolderCount(const std::string& first, const std::string& second) {
    const auto difference = std::mismatch(first.begin(), first.end(), second.begin(), second.end());
    return static_cast<int>(std::count(first.begin(), difference.first, '/'));
}

} // namespace pop

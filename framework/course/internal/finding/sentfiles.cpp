#include "framework/course/internal/finding/sentfiles.h"

#include "framework/assets/internal/mediatypes.h"

#include <algorithm>
#include <chrono>

namespace pop {

namespace fs = std::filesystem;

namespace {

bool isAmong(const std::string& word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

/// Notepad adds ".txt" to a name, and some course sites take nothing else.
std::string sourceExtensionOf(const std::string& path) {
    return extensionOf(extensionOf(path) == ".txt" ? stemOf(path) : path);
}

} // namespace

bool isArchiveName(const std::string& path) {
    return isAmong(extensionOf(path),
                   {".zip", ".7z", ".rar", ".tar", ".tgz", ".gz", ".bz2", ".xz", ".zst"});
}

bool isHeaderName(const std::string& path) {
    return isAmong(sourceExtensionOf(path), {".h", ".hpp", ".hh", ".hxx", ".inl", ".inc"});
}

bool isSourceName(const std::string& path) {
    return isHeaderName(path) || isAmong(sourceExtensionOf(path), {".cpp", ".cc", ".cxx", ".c++"});
}

std::string assetNameOf(const std::string& path) {
    const std::string folder = "/assets/";
    if (const std::size_t start = lowerCase("/" + path).rfind(folder); start != std::string::npos)
        return path.substr(start + folder.size() - 1);
    // Outside that folder, a text or JSON file is more likely to be a note or a setting.
    const bool isMedia = isMediaFile(path) && assetKindOf(path) != AssetKind::data;
    return isMedia ? fileNameOf(path) : "";
}

bool isClutter(const std::string& path) {
    const std::string whole = "/" + path;
    return whole.find("/.") != std::string::npos || whole.find("/__MACOSX/") != std::string::npos ||
           whole.find("/CMakeFiles/") != std::string::npos;
}

std::vector<SentFile> filesInFolder(const fs::path& folder) {
    using namespace std::chrono;
    // C++20's clock_cast is not in every library yet.
    const auto clockOffset =
        duration_cast<seconds>(system_clock::now().time_since_epoch()) -
        duration_cast<seconds>(fs::file_time_type::clock::now().time_since_epoch());
    std::vector<SentFile> files;
    for (fs::recursive_directory_iterator entry(folder); entry != end(entry); ++entry) {
        const std::string path = entry->path().lexically_relative(folder).generic_string();
        if (isClutter(path + "/")) {
            entry.disable_recursion_pending();
        } else if (entry->symlink_status().type() == fs::file_type::regular) {
            const auto changed =
                duration_cast<seconds>(entry->last_write_time().time_since_epoch());
            files.push_back({path, entry->path(), (changed + clockOffset).count()});
        }
    }
    std::sort(files.begin(), files.end(),
              [](const SentFile& a, const SentFile& b) { return a.path < b.path; });
    return files;
}

std::vector<SentFile> filesAt(const fs::path& path) {
    if (fs::is_directory(path)) return filesInFolder(path);
    return {{path.filename().string(), path}};
}

} // namespace pop

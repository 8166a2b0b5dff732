#include "framework/course/internal/folders.h"

#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/limits.h"

#include <fmt/format.h>
#include <fstream>
#include <random>

namespace pop {

namespace fs = std::filesystem;

FileSet readFolder(const fs::path& folder) {
    FileSet files;
    if (!fs::is_directory(folder)) return files;
    for (fs::recursive_directory_iterator entry(folder); entry != end(entry); ++entry) {
        if (entry->path().filename().string().starts_with('.'))
            entry.disable_recursion_pending();
        else if (entry->is_regular_file())
            files[entry->path().lexically_relative(folder).generic_string()] =
                readFile(entry->path().string(), limits::sentFileMegabytes);
    }
    return files;
}

// These are many and can be made again, so unlike writeFile, it does not wait for the disk.
void writeFolder(const fs::path& folder, const FileSet& files) {
    for (const auto& [name, bytes] : files) {
        const std::string path = (folder / name).string();
        makeFolderFor(path);
        std::ofstream file(path, std::ios::binary);
        if (!(file << bytes << std::flush)) failFile("write", path);
    }
}

TemporaryFolder::TemporaryFolder(const fs::path& parent)
    : path(fs::absolute(parent) / fmt::format("{}{:08x}", namePrefix, std::random_device()())) {
    if (!fs::create_directory(path)) throw Error("cannot make the folder " + path.string());
    fs::permissions(path, fs::perms::owner_all);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
}

std::string fileNameOf(const std::string& path) {
    return path.substr(path.rfind('/') + 1);
}

std::string extensionOf(const std::string& path) {
    return lowerCase(fileNameOf(path).substr(stemOf(path).size()));
}

std::string stemOf(const std::string& path) {
    const std::string name = fileNameOf(path);
    return name.substr(0, name.rfind('.'));
}

std::string lowerCase(std::string text) {
    for (char& letter : text)
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    return text;
}

} // namespace pop

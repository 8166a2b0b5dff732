// Small jobs with whole folders, for marking and for making projects.
#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace pop {

/// Files' bytes by their paths, which are relative and have forward slashes.
using FileSet = std::map<std::string, std::string>;

/// All that is in the folder and below it, less hidden files. It is empty if there is no folder.
FileSet readFolder(const std::filesystem::path& folder);
void writeFolder(const std::filesystem::path& folder, const FileSet& files);

/// A new folder in the system's place for those. It is deleted again, with all that is in it.
class TemporaryFolder {
public:
    static constexpr const char* namePrefix = "popkit-grade-";

    explicit TemporaryFolder(
        const std::filesystem::path& parent = std::filesystem::temp_directory_path());
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    const std::filesystem::path path;
};

// These take a path with forward slashes.
std::string fileNameOf(const std::string& path);
/// In lower case, with its dot. It is empty if there is none.
std::string extensionOf(const std::string& path);
/// The file's name, less its extension.
std::string stemOf(const std::string& path);

/// Only the letters from A to Z are changed.
std::string lowerCase(std::string text);

} // namespace pop

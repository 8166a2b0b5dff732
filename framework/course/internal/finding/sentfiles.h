// The files of a download, wherever they are: in folders, in archives, or in archives in those.
#pragma once

#include "framework/course/internal/folders.h"

#include <cstdint>
#include <vector>

namespace pop {

struct SentFile {
    std::string path;             ///< as its sender would know it; it is never used as a real path
    std::filesystem::path stored; ///< where its bytes are; empty if they were of no interest
    std::int64_t time = 0;        ///< when it was last changed, in seconds from 1970
    std::string attempt = {};     ///< a later attempt's sorts after an earlier one's
};

/// How much more may be unpacked. It guards against a small archive that holds a vast amount.
struct UnpackingLimits {
    std::int64_t entries;
    std::int64_t bytes;       ///< as the entries give their sizes, whether they are kept or not
    std::int64_t storedBytes; ///< of those that are kept
};
inline constexpr UnpackingLimits downloadLimits{200'000, 64LL << 30U, 8LL << 30U};
inline constexpr UnpackingLimits studentLimits{20'000, 2LL << 30U, 256LL << 20U};

bool isArchiveName(const std::string& path);
bool isHeaderName(const std::string& path);
/// A header counts too.
bool isSourceName(const std::string& path);
/// The name that a game would load it by, if it is a picture, a sound or a model, or is in a folder
/// named assets. Otherwise it is empty.
std::string assetNameOf(const std::string& path);
/// Whether an editor, a build or an operating system made it, such as a file in `.git`.
bool isClutter(const std::string& path);

/// Clutter is left out, and so are links, which could lead anywhere.
std::vector<SentFile> filesInFolder(const std::filesystem::path& folder);
/// The files in a folder, or else the one file that the path names.
std::vector<SentFile> filesAt(const std::filesystem::path& path);
/// Unpacks one archive's files into the folder, under numbers of its own choosing, so that no name
/// in an archive can lead outside. An archive that is damaged, or past the limits, is an
/// InputError.
std::vector<SentFile> filesInArchive(const std::filesystem::path& archive,
                                     const std::filesystem::path& folder, UnpackingLimits& left);

/// A file that starts with "#!" is marked as a program.
void writeZip(const std::string& path, const FileSet& files);

} // namespace pop

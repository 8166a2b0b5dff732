#include "framework/assets/internal/assetcache.h"

#include "framework/assets/internal/finder.h"
#include "framework/base/error.h"
#include "framework/base/internal/context.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/hash.h"
#include "framework/base/internal/limits.h"

#include <map>
#include <typeinfo>

namespace pop {

namespace {

/// Enough to tell that a name now means another file, or that the file has been changed.
struct FileVersion {
    std::string path; ///< empty if there is no file
    std::filesystem::file_time_type changedAt = {};
    std::uintmax_t bytes = 0;

    bool operator==(const FileVersion& other) const = default;
};

struct CachedAsset {
    FileVersion version;
    std::shared_ptr<const void> value;
    std::string error;           ///< why there is no value, if there is a file
    std::size_t folderCount = 0; ///< addedFolderCount() when the disk was last looked at
    /// A checksum of the file, kept while it is so new that an edit might not change its time.
    std::optional<std::uint64_t> checksum = {};
};

FileVersion versionOfAsset(const std::string& name) {
    const std::optional<std::string> path = findAsset(name);
    if (!path) return {};
    std::error_code ignored;
    return {*path, std::filesystem::last_write_time(*path, ignored),
            std::filesystem::file_size(*path, ignored)};
}

/// A file's time can be as coarse as a second on Windows, and two seconds on a USB stick.
bool isJustWritten(const FileVersion& version) {
    return version.changedAt >
           std::filesystem::file_time_type::clock::now() - std::chrono::seconds(3);
}

std::uint64_t checksumOfBytes(const std::string& path) {
    return Hash().add(readFile(path, limits::modelMegabytes)).value(); // No asset may be larger.
}

void refresh(CachedAsset& asset, const std::string& name, const AssetReader& read) {
    CachedAsset fresh{versionOfAsset(name), nullptr, ""};
    const std::string& path = fresh.version.path;
    try {
        const bool isSame = asset.value && fresh.version == asset.version &&
                            (!asset.checksum || asset.checksum == checksumOfBytes(path));
        if (!path.empty()) fresh.value = isSame ? asset.value : read(path);
        if (fresh.value && isJustWritten(fresh.version))
            fresh.checksum = isSame && asset.checksum ? *asset.checksum : checksumOfBytes(path);
    } catch (const InputError& error) {
        fresh.error = error.what();
    }
    asset = std::move(fresh);
}

} // namespace

std::shared_ptr<const void> cachedAssetOfAnyType(std::string_view kind, const std::string& name,
                                                 const AssetReader& read) {
    static std::map<std::string, CachedAsset> cache;
    const std::string key = std::string(kind) + ':' + name + ':' + gameAssetFolder().string();
    CachedAsset& asset = cache[key];
    Context& context = Context::current();
    const bool isGameAlive = typeid(context) != typeid(Context);
    if (context.firstMentionOf(key) || !isGameAlive || asset.folderCount != addedFolderCount()) {
        refresh(asset, name, read);
        asset.folderCount = addedFolderCount();
    }
    if (!asset.error.empty()) throw InputError(asset.error);
    return asset.value;
}

} // namespace pop

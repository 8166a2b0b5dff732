// The one cache of everything that is read from the assets folder.
//
// The disk is looked at once for each name in each game. A file that has changed since it was last
// read is then read anew, so starting again shows an edited picture or level. Within a game, a name
// always gives the same result, even if that is an error. While no game is alive, the disk is
// looked at each time.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace pop {

using AssetReader = std::function<std::shared_ptr<const void>(const std::string& path)>;

/// Behind cachedAsset.
std::shared_ptr<const void> cachedAssetOfAnyType(std::string_view kind, const std::string& name,
                                                 const AssetReader& read);

/// What `read(path)` makes of the named file, shared by all who ask. `kind`, such as "model", tells
/// apart the ways of reading one file, and always goes with the same type. A missing file gives one
/// warning and null. An InputError from `read` is thrown for each request.
template <class Asset, class Read>
std::shared_ptr<const Asset> cachedAsset(std::string_view kind, const std::string& name,
                                         const Read& read) {
    return std::static_pointer_cast<const Asset>(
        cachedAssetOfAnyType(kind, name, [&read](const std::string& path) {
            return std::make_shared<const Asset>(read(path));
        }));
}

} // namespace pop

#include "framework/assets/internal/decoders.h"
#include "framework/assets/internal/finder.h"

#include <map>

std::shared_ptr<const pop::Model> pop::model(const std::string& filename) {
    const std::optional<std::string> path = findAsset(filename);
    if (!path) return nullptr;
    // A file that has changed, such as one that is exported again and dropped on a viewer, is read
    // anew.
    using Entry = std::pair<std::filesystem::file_time_type, std::shared_ptr<const Model>>;
    static std::map<std::string, Entry> cache;
    auto& [readAt, cached] = cache[*path];
    std::error_code ignored;
    const auto changedAt = std::filesystem::last_write_time(*path, ignored);
    if (!cached || readAt != changedAt) cached = std::make_shared<const Model>(readModel(*path));
    readAt = changedAt;
    return cached;
}

#include "framework/assets/internal/finder.h"

#include "framework/assets/resources.h"
#include "framework/base/internal/system/system.h"
#include "framework/base/log.h"

#include <algorithm>

namespace pop {

namespace {

namespace fs = std::filesystem;

std::vector<fs::path> foldersNearProgram() {
    constexpr int levelsUp = 3; // from build/release/bin to the project
    std::vector<fs::path> folders;
    fs::path folder = system::programPath().parent_path();
    for (int level = 0; level <= levelsUp && (level == 0 || folder.has_relative_path()); ++level) {
        folders.push_back(folder / "assets");
        folder = folder.parent_path();
    }
    return folders;
}

std::vector<fs::path>& assetFolders() {
    static std::vector<fs::path> folders = foldersNearProgram();
    return folders;
}

} // namespace

fs::path followIgnoringCase(fs::path place, std::string name) {
    std::replace(name.begin(), name.end(), '\\', '/');
    std::error_code ignored;
    for (const fs::path& step : fs::path(name)) {
        fs::path next = place / step;
        if (!fs::exists(next, ignored))
            for (const auto& entry : fs::directory_iterator(place, ignored))
                if (CString(entry.path().filename().string()).CompareNoCase(step.string()) == 0)
                    next = entry.path();
        place = next;
    }
    return place;
}

void addAssetFolder(const std::string& folder) {
    assetFolders().insert(assetFolders().begin(), fs::absolute(folder));
}

std::optional<std::string> findAsset(const std::string& name) {
    std::string tried;
    for (const fs::path& folder : assetFolders()) {
        const fs::path path = followIgnoringCase(folder, name);
        std::error_code ignored;
        if (fs::is_regular_file(path, ignored)) return path.string();
        tried += "\n  " + folder.string();
    }
    warnOnce("asset " + name,
             "There is no file \"" + name +
                 "\", so a placeholder stands in. These folders were tried:" + tried);
    return std::nullopt;
}

} // namespace pop

#include "framework/assets/internal/finder.h"

#include "framework/assets/internal/stocksounds.h"
#include "framework/assets/internal/suggestion.h"
#include "framework/assets/resources.h"
#include "framework/base/error.h"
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

std::vector<fs::path>& addedFolders() {
    static std::vector<fs::path> folders;
    return folders;
}

/// In the order that they are searched.
std::vector<fs::path> assetFolders() {
    static const std::vector<fs::path> nearProgram = foldersNearProgram();
    std::vector<fs::path> folders = addedFolders();
    if (!gameAssetFolder().empty()) folders.push_back(gameAssetFolder());
    folders.insert(folders.end(), nearProgram.begin(), nearProgram.end());
    return folders;
}

/// What follows the first sentence of a message about a missing file.
std::string adviceOnMissingFile(const std::string& name, bool isSound) {
    const std::vector<fs::path> folders = assetFolders();
    std::string advice = suggestAsset(name, folders, isSound) + " These folders were tried:";
    for (const fs::path& folder : folders) advice += "\n  " + folder.string();
    return advice;
}

void warnOfMissingFile(const std::string& name, bool isSound) {
    if (isFirstWarning("asset " + name))
        warn("There is no file \"" + name + "\", so a placeholder stands in." +
             adviceOnMissingFile(name, isSound));
}

} // namespace

const fs::path& gameAssetFolder() {
    static const fs::path none;
    return gameFolderFinder ? gameFolderFinder() : none;
}

std::optional<std::string> pathOfAsset(const std::string& name) {
    for (const fs::path& folder : assetFolders()) {
        const fs::path path = followIgnoringCase(folder, name);
        std::error_code ignored;
        if (fs::is_regular_file(path, ignored)) return path.string();
    }
    return std::nullopt;
}

std::string requireAsset(const std::string& name) {
    if (const std::optional<std::string> path = pathOfAsset(name)) return *path;
    throw InputError("There is no file \"" + name + "\"." + adviceOnMissingFile(name, false));
}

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
    addedFolders().insert(addedFolders().begin(), fs::absolute(folder));
}

std::size_t addedFolderCount() {
    return addedFolders().size();
}

std::optional<std::string> findAsset(const std::string& name) {
    std::optional<std::string> path = pathOfAsset(name);
    if (!path) warnOfMissingFile(name, false);
    return path;
}

void warnIfSoundIsMissing(const std::string& name) {
    if (name.empty() || !isFirstWarning("sound " + name)) return;
    const bool isFile = name.find('.') != std::string::npos;
    const std::vector<std::string> stock = stockSoundNames();
    if (isFile ? pathOfAsset(name).has_value()
               : std::count(stock.begin(), stock.end(), CString(name).MakeLower().str()) > 0)
        return;
    if (isFile)
        warnOfMissingFile(name, true);
    else
        warn("There is no sound \"" + name + "\", so a tock stands in." +
             suggestAsset(name, assetFolders(), true));
}

void warnIfMusicIsMissing(const std::string& filename) {
    if (!filename.empty() && isFirstWarning("music " + filename)) findAsset(filename);
}

} // namespace pop

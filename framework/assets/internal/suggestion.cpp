#include "framework/assets/internal/suggestion.h"

#include "framework/assets/internal/mediatypes.h"
#include "framework/assets/internal/stocksounds.h"
#include "framework/base/internal/typedtext.h"

#include <algorithm>

namespace pop {

namespace {

namespace fs = std::filesystem;

/// Each is named as a game would name it, such as "sounds/chime.wav".
std::vector<std::string> assetsOfKind(const std::vector<fs::path>& folders, AssetKind wanted) {
    constexpr int mostEntries = 5000; // an asset folder could be a whole disk
    std::vector<std::string> names;
    for (const fs::path& folder : folders) {
        std::error_code error;
        fs::recursive_directory_iterator entry(folder, error);
        for (int count = 0; !error && entry != end(entry) && count < mostEntries; ++count) {
            const AssetKind kind = assetKindOf(entry->path());
            if (kind != AssetKind::unknown && (kind == wanted || wanted == AssetKind::unknown))
                names.push_back(entry->path().lexically_relative(folder).generic_string());
            entry.increment(error);
        }
    }
    std::sort(names.begin(), names.end()); // so that a tie goes the same way on every machine
    return names;
}

/// Without its folders, of either kind of slash, and without its extension.
std::string bareAssetName(const std::string& name) {
    const std::string file = name.substr(name.find_last_of("/\\") + 1);
    return file.substr(0, file.rfind('.'));
}

} // namespace

std::string suggestAsset(const std::string& name, const std::vector<fs::path>& folders,
                         bool isSound) {
    std::vector<std::string> choices =
        assetsOfKind(folders, isSound ? AssetKind::sound : assetKindOf(name));
    if (isSound)
        for (const std::string& stock : stockSoundNames()) choices.push_back(stock);

    // The bare names are compared first, so that a wrong folder or extension costs nothing.
    const std::string bare = bareAssetName(name);
    std::vector<std::string> bareChoices(choices.size());
    std::transform(choices.begin(), choices.end(), bareChoices.begin(), bareAssetName);
    const std::string nearest = nearestWord(bare, bareChoices);
    if (choices.empty() || !isNearWord(bare, nearest)) return "";
    std::erase_if(choices,
                  [&](const std::string& choice) { return bareAssetName(choice) != nearest; });
    return " Did you mean \"" + nearestWord(name, choices) + "\"?";
}

} // namespace pop

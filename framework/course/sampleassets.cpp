#include "framework/course/sampleassets.h"

#include "framework/assets/internal/finder.h"
#include "framework/base/error.h"
#include "framework/base/internal/neverdestroyed.h"
#include "framework/base/internal/system/system.h"
#include "framework/core/internal/world.h"
#include "framework/course/internal/installation.h"

namespace pop {

namespace fs = std::filesystem;

namespace {

struct SampleWithAssets {
    std::string name;
    bool (*isSample)(const cGame&);
    fs::path folder = {}; ///< empty until it is first needed
};

std::vector<SampleWithAssets>& samplesWithAssets() {
    static NeverDestroyed<std::vector<SampleWithAssets>> samples;
    return *samples;
}

/// A packed gallery has the files beside it. A build folder or an installation has the source.
fs::path locateSampleAssets(const std::string& name) {
    fs::path packed = system::programPath().parent_path() / "assets" / name;
    if (std::error_code ignored; fs::is_directory(packed, ignored)) return packed;
    try {
        return popkitSource() / "games" / name / "assets";
    } catch (const Error&) {
        return packed; // the warning for a missing file will name this folder
    }
}

const fs::path& folderOfCurrentSample() {
    static NeverDestroyed<fs::path> none;
    const World* world = World::current();
    for (SampleWithAssets& sample : samplesWithAssets()) {
        if (!world || !sample.isSample(world->game)) continue;
        if (sample.folder.empty()) sample.folder = locateSampleAssets(sample.name);
        return sample.folder;
    }
    return *none;
}

} // namespace

bool addSampleWithAssets(const std::string& name, bool (*isSample)(const cGame&)) {
    samplesWithAssets().push_back({name, isSample});
    gameFolderFinder = folderOfCurrentSample;
    return true;
}

} // namespace pop

#include "framework/course/internal/finding/gathering.h"

#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/limits.h"
#include "framework/course/internal/sourcetext.h"

namespace pop {

namespace fs = std::filesystem;

namespace {

void gatherFile(const SentFile& file, int depth, const fs::path& scratch, UnpackingLimits& left,
                Gathered& gathered) {
    const auto expectAtMost = [&](std::size_t megabytes) {
        if (fs::file_size(file.stored) > megabytes << 20U)
            throw InputError("it is over " + std::to_string(megabytes) + " MB");
    };
    try {
        if (isArchiveName(file.path)) {
            if (depth == limits::archivesWithinArchives)
                throw InputError("it is within too many others");
            for (const SentFile& inner : filesInArchive(file.stored, scratch, left))
                gatherFile({file.path + "/" + inner.path, inner.stored, inner.time, file.attempt},
                           depth + 1, scratch, left, gathered);
        } else if (isSourceName(file.path)) {
            expectAtMost(limits::sourceMegabytes);
            gathered.sources.push_back(
                {file, decodedSource(readFile(file.stored.string(), limits::sourceMegabytes))});
        } else if (!assetNameOf(file.path).empty() && !file.stored.empty()) {
            expectAtMost(limits::sentFileMegabytes);
            gathered.assets.push_back(file);
        } else {
            gathered.leftOut.push_back({file.path, "", "it is not C++ source, or an asset"});
        }
    } catch (const InputError& error) {
        gathered.leftOut.push_back({file.path, "", error.what()});
        gathered.problems.push_back(file.path + " could not be read: " + error.what() + ".");
    }
}

} // namespace

Gathered gather(const std::vector<SentFile>& files, const fs::path& scratch) {
    Gathered gathered;
    UnpackingLimits left = studentLimits;
    for (const SentFile& file : files) gatherFile(file, 0, scratch, left, gathered);
    return gathered;
}

std::string describe(const SentFile& file) {
    return file.attempt.empty() ? file.path : file.path + " of " + file.attempt;
}

} // namespace pop

// Opening all that a student sent, and sorting it by kind.
#pragma once

#include "framework/course/internal/finding/answer.h"
#include "framework/course/internal/finding/candidates.h"

namespace pop {

struct Gathered {
    std::vector<SentSource> sources;
    std::vector<SentFile> assets;
    std::vector<Answer::Note> leftOut;
    std::vector<std::string> problems; ///< a sentence for each file that could not be read
};

/// Archives are unpacked into `scratch`, and so are those within them.
Gathered gather(const std::vector<SentFile>& files, const std::filesystem::path& scratch);

/// Its path, and its attempt if it has one.
std::string describe(const SentFile& file);

} // namespace pop

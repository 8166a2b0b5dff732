// A scratch folder in which submissions are built against an assignment's tests, and run.
#pragma once

#include "framework/base/internal/system/process.h"
#include "framework/testing/internal/result.h"

#include <filesystem>

namespace pop {

struct Attempt {
    std::string status; ///< "marked", "missing", "did not compile" or "did not run"
    std::string detail; ///< for the student, such as the compiler's errors
    TestResults results = {};
};

class GradingFolder {
public:
    /// Copies the sources out of each folder, which it never changes.
    GradingFolder(const std::filesystem::path& assignment,
                  const std::vector<std::filesystem::path>& folders);
    /// `limits` are those of each test.
    Attempt attempt(std::size_t index, const Limits& limits, std::size_t testCount) const;

private:
    struct TemporaryFolder {
        TemporaryFolder();
        ~TemporaryFolder();
        TemporaryFolder(const TemporaryFolder&) = delete;
        TemporaryFolder& operator=(const TemporaryFolder&) = delete;
        std::filesystem::path path;
    };

    /// Returns a note for the student if the assignment's files are not there.
    std::string copySubmission(const std::filesystem::path& folder,
                               const std::filesystem::path& destination) const;
    void configure(std::size_t count) const;

    TemporaryFolder _folder;
    std::vector<std::string> _starterFiles;
    std::vector<std::string> _absences;
};

} // namespace pop

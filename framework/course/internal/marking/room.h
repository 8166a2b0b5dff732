// A folder in which one submission is built and run, and outside which it cannot write.
#pragma once

#include "framework/base/internal/system/process.h"
#include "framework/course/internal/folders.h"

namespace pop {

/// Whether bubblewrap works here. It is tried only once.
bool canContain();

class Room {
public:
    explicit Room(const std::filesystem::path& parent);

    /// Where commands run. It is several folders down, so that even with no bubblewrap, a careless
    /// `rm -r ../..` stays in the room.
    std::filesystem::path workFolder() const { return _folder.path / "1/2/3/4/5/work"; }
    /// For what must outlast that: the program, and its results.
    std::filesystem::path safeFolder() const { return _folder.path / "safe"; }

    /// A compiler or a linker. It can read all that the user can.
    ProcessResult runTool(const std::vector<std::string>& command) const;
    /// A student's program, which also gets a /tmp of its own.
    ProcessResult runProgram(const std::vector<std::string>& command, const Limits& limits) const;

private:
    ProcessResult run(const std::vector<std::string>& command, const Limits& limits,
                      bool ownTmp) const;

    TemporaryFolder _folder;
};

} // namespace pop

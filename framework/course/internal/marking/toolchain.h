// The commands that compile and link a submission, worked out once by CMake and then kept.
#pragma once

#include "framework/course/internal/marking/room.h"

namespace pop {

class Toolchain {
public:
    /// It sets up in the user's cache, which takes some seconds, unless that is up to date. A
    /// compiler that does not work is an Error.
    Toolchain();

    /// It changes whenever the compiler or Popkit does.
    const std::string& version() const { return _version; }
    bool isClang() const { return _version.find("clang") != std::string::npos; }

    // Paths are relative to the room's work folder.
    /// Makes the source's path with ".o" added.
    ProcessResult compile(const Room& room, const std::string& source,
                          const std::vector<std::string>& flags = {}) const;
    ProcessResult link(const Room& room, const std::vector<std::string>& objects,
                       const std::string& program) const;

    /// Builds and runs a program that is known to be right. If that fails, the trouble is the
    /// machine's and no student's, and this throws an Error.
    void verify(const std::filesystem::path& scratch) const;

private:
    /// Returns false if what is kept there is missing, or out of date.
    bool load(const std::filesystem::path& folder, const std::string& compiler);

    std::vector<std::string> _compile; ///< with no source or output
    std::vector<std::string> _link;    ///< as it linked the probe
    std::string _version;
};

} // namespace pop

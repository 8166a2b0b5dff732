#include "framework/course/newproject.h"

#include "framework/base/cstring.h"
#include "framework/base/internal/exitstatus.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/system/system.h"
#include "framework/course/internal/installation.h"

#include <fmt/format.h>

#include <random>
#include <span>

// The files of games/starter. The build generates these.
extern "C" {
struct PopkitStarterFile {
    const char* name;
    const unsigned char* bytes;
    int size;
};
extern const PopkitStarterFile popkitStarterFiles[];
extern const int popkitStarterFileCount;
}

namespace pop {

namespace fs = std::filesystem;

namespace {

constexpr const char* newUsage =
    "Usage: pop new DIR. It writes a small game there, with a test, for you to change.";

void writeProject(const fs::path& folder) {
    const std::span files(popkitStarterFiles, popkitStarterFileCount);
    std::error_code error;
    for (const PopkitStarterFile& file : files)
        if (fs::exists(fs::symlink_status(folder / file.name, error)))
            throw InputError(
                fmt::format("{} is there already, so nothing was written. Choose a new folder.",
                            (folder / file.name).string()));

    const std::string location = popkitLocation().generic_string();
    const std::string project = fmt::format("{:08x}", std::random_device()());
    for (const PopkitStarterFile& file : files) {
        const fs::path path = folder / file.name;
        makeFolderFor(path.string());
        CString bytes = std::string(reinterpret_cast<const char*>(file.bytes), file.size);
        bytes.Replace("@PROJECT@", project);
        bytes.Replace("@POPKIT@", location);
        writeFile(path.string(), bytes.str());
    }
    log(fmt::format("Your project is in {}. Go there, and type: make run", folder.string()));
}

} // namespace

fs::path popkitLocation() {
    fs::path above = system::programPath().parent_path().parent_path();
    for (const char* below : {"", POPKIT_PACKAGE_FOLDER})
        if (fs::exists(above / below / "PopkitConfig.cmake")) return above;
    throw Error("This program has been moved away from the rest of Popkit. Run the one in Popkit's "
                "own bin folder.");
}

int newProject(int argc, const char* const* argv) {
    return exitStatusOf([&] {
        const std::string_view argument = argc == 2 ? argv[1] : "";
        if (argument == "--help" || argument == "-h")
            fmt::print("{}\n", newUsage);
        else if (argument.empty() || argument.starts_with('-'))
            throw InputError(newUsage);
        else
            writeProject(argument);
        return 0;
    });
}

} // namespace pop

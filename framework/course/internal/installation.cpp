#include "framework/course/internal/installation.h"

#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/system/system.h"

namespace pop {

namespace fs = std::filesystem;

fs::path popkitLocation() {
    fs::path above = system::programPath().parent_path().parent_path();
    for (const char* below : {"", POPKIT_PACKAGE_FOLDER})
        if (fs::exists(above / below / "PopkitConfig.cmake")) return above;
    throw Error("This program has been moved away from the rest of Popkit. Run the one in Popkit's "
                "own bin folder.");
}

fs::path popkitSource() {
    const fs::path note = popkitLocation() / "popkit-source.txt"; // only a build folder has one
    if (!fs::exists(note)) return popkitLocation() / POPKIT_DATA_FOLDER;
    return readFile(note.string(), 1);
}

} // namespace pop

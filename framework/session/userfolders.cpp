#include "framework/session/userfolders.h"

#include "framework/base/internal/files.h"
#include "framework/document/popapp.h"

#include <cstdlib>

namespace pop {

namespace {

std::filesystem::path userFolder(const char* variable, const char* underHome) {
    for (const auto& [name, below] :
         {std::pair(variable, ""), {"APPDATA", ""}, {"HOME", underHome}})
        if (const char* folder = std::getenv(name); folder && *folder)
            return std::filesystem::path(folder) / below / "popkit";
    return ".popkit";
}

} // namespace

std::filesystem::path configFolder() {
    return userFolder("XDG_CONFIG_HOME", ".config");
}

std::filesystem::path stateFolder() {
    return userFolder("XDG_STATE_HOME", ".local/state");
}

std::filesystem::path dataFolder() {
    return userFolder("XDG_DATA_HOME", ".local/share");
}

std::filesystem::path cacheFolder() {
    return userFolder("XDG_CACHE_HOME", ".cache");
}

std::string programFolderName(const std::string& program) {
    return projectName ? program + "-" + plainName(projectName) : program;
}

} // namespace pop

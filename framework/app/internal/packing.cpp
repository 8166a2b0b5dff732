#include "framework/app/internal/packing.h"

#include "framework/assets/internal/decoders.h"
#include "framework/assets/internal/finder.h"
#include "framework/base/error.h"
#include "framework/base/internal/system/system.h"
#include "framework/base/log.h"

namespace pop {

Packing& Packing::ofProgram() {
    static Packing packing;
    return packing;
}

std::string Packing::windowTitle(const std::string& game, bool isOnlyGame) const {
    if (!isPacked || !isOnlyGame) return programTitle() + ": " + game;
    return title.empty() ? game : title;
}

std::optional<Image> Packing::icon() const {
    if (!isPacked) return std::nullopt;
    const std::filesystem::path path =
        followIgnoringCase(system::programPath().parent_path(), "assets/icon.png");
    try {
        if (std::error_code ignored; exists(path, ignored)) return readImage(path.string());
    } catch (const InputError& error) {
        warn(std::string("The window has no icon: ") + error.what());
    }
    return std::nullopt;
}

bool markAsPacked(const char* title, bool keepsMenus) {
    Packing::ofProgram() = {true, title, keepsMenus};
    return true;
}

} // namespace pop

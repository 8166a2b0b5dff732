#include "framework/media/text/systemfonts.h"

#include "framework/assets/internal/mediatypes.h"
#include "framework/base/cstring.h"
#include "framework/base/error.h"

#include <algorithm>
#include <cstdlib>
#include <hb.h>
#include <tuple>

namespace pop {

namespace {

namespace fs = std::filesystem;

struct InstalledFont {
    std::string path;
    int rank = 0; ///< the lowest is tried first
    /// The letters that it has. It is null until the font has been looked at.
    std::shared_ptr<hb_set_t> letters = {};
    std::shared_ptr<const Font> font = {}; ///< kept open only once it has been chosen
};

/// Those of Linux, macOS and Windows. A browser has none of them.
std::vector<fs::path> fontFolders() {
    std::vector<fs::path> folders = {
        "/usr/share/fonts",      "/usr/local/share/fonts",
        "/run/host/fonts",       "/run/current-system/sw/share/X11/fonts",
        "/System/Library/Fonts", "/Library/Fonts"};
    const auto addBelow = [&](const char* variable, const char* folder) {
        if (const char* top = std::getenv(variable)) folders.push_back(fs::path(top) / folder);
    };
    addBelow("HOME", ".fonts");
    addBelow("HOME", ".local/share/fonts");
    addBelow("HOME", "Library/Fonts");
    addBelow("XDG_DATA_HOME", "fonts");
    addBelow("WINDIR", "Fonts");
    addBelow("LOCALAPPDATA", "Microsoft/Windows/Fonts");
    return folders;
}

/// It goes by the file's name, so that no font has to be opened to be ranked.
int rankOfFont(const std::string& name) {
    const auto hasAny = [&](std::initializer_list<const char*> words) {
        return std::any_of(words.begin(), words.end(),
                           [&](const char* word) { return name.find(word) != std::string::npos; });
    };
    const bool isStyled = hasAny({"bold", "italic", "oblique", "light", "thin", "black", "medium",
                                  "condensed", "mono", "serif", "unifont"});
    const bool isUsual = hasAny({"sans", "segoeui.", "seguisym", "msyh.", "yugothr", "malgun.",
                                 "nirmala.", "leelawui", "arial.", "helvetica", "pingfang"});
    return (isStyled ? 2 : 0) + (isUsual ? 0 : 1);
}

std::vector<InstalledFont> findInstalledFonts() {
    constexpr int mostEntries = 20'000; // in one folder, whose links may go round in a circle
    std::vector<InstalledFont> fonts;
    for (const fs::path& folder : fontFolders()) {
        std::error_code error;
        fs::recursive_directory_iterator entry(folder,
                                               fs::directory_options::follow_directory_symlink |
                                                   fs::directory_options::skip_permission_denied,
                                               error);
        for (int count = 0; !error && entry != end(entry) && count < mostEntries; ++count) {
            const std::string name = CString(entry->path().filename().string()).MakeLower().str();
            // These claim letters for which they have only a blank outline or a placeholder.
            const bool isUseless =
                name.starts_with("lastresort") || name.starts_with("adobeblank") ||
                name.starts_with("notocoloremoji") || name.starts_with("noto-colr");
            if (assetKindOf(name) == AssetKind::font && !isUseless)
                fonts.push_back({entry->path().string(), rankOfFont(name)});
            entry.increment(error);
        }
    }
    std::sort(fonts.begin(), fonts.end(), [](const InstalledFont& a, const InstalledFont& b) {
        return std::tie(a.rank, a.path) < std::tie(b.rank, b.path);
    });
    return fonts;
}

/// Null for a file that is damaged or has no outlines, which is no fault of the game's.
std::shared_ptr<const Font> openInstalledFont(const std::string& path) {
    try {
        return std::make_shared<const Font>(Font::fromSystemFile(path));
    } catch (const InputError&) {
        return nullptr;
    }
}

} // namespace

std::shared_ptr<const Font> systemFontWith(std::u32string_view letters) {
    static std::vector<InstalledFont> fonts = findInstalledFonts();
    for (InstalledFont& each : fonts) {
        if (!each.letters) {
            each.letters.reset(hb_set_create(), hb_set_destroy);
            if (const std::shared_ptr<const Font> font = openInstalledFont(each.path))
                hb_face_collect_unicodes(hb_font_get_face(font->handle()), each.letters.get());
        }
        const auto isInFont = [&](char32_t letter) {
            return hb_set_has(each.letters.get(), letter);
        };
        if (!std::all_of(letters.begin(), letters.end(), isInFont)) continue;
        if (!each.font) each.font = openInstalledFont(each.path);
        if (each.font) return each.font;
    }
    return nullptr;
}

} // namespace pop

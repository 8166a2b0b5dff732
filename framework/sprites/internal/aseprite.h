// The .json file that Aseprite exports with a sprite sheet, in its hash form or its array form.
#pragma once

#include "framework/graphics/hud.h"
#include "framework/graphics/internal/image.h"
#include "framework/sprites/internal/sheetclip.h"

#include <string_view>

namespace pop {

struct SheetFrame {
    PictureRegion region;
    /// Where the region goes, in fractions of the untrimmed frame from its top left.
    Rect place = {0, 0, 1, 1};

    bool isBlank() const { return place.width == 0 || place.height == 0; }
};

struct AsepriteSheet {
    /// How far into the picture the frames reach, and the line of the frame that reaches farthest.
    struct Reach {
        int pixels = 0;
        int line = 0;
    };

    std::string picture;
    CPoint frameSize;               ///< of the first frame, before it was trimmed
    std::vector<SheetFrame> frames; ///< never empty
    std::vector<SheetClip> tags;
    Reach right;
    Reach bottom;
};

/// A failure is an InputError that starts "name:line:".
AsepriteSheet decodeAseprite(std::string_view bytes, const std::string& name);

} // namespace pop

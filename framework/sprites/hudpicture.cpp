// A seam: the HUD is declared in a folder that comes before assets and sheets.
#include "framework/assets/internal/pictures.h"
#include "framework/base/log.h"
#include "framework/graphics/internal/drawlist.h"
#include "framework/sprites/internal/sheetframes.h"

#include <fmt/format.h>

namespace pop {

namespace {

/// Fills in a width or a height of 0 from the picture's size in pixels.
Rect completedArea(Rect area, CPoint pixels) {
    if (area.width == 0 && area.height == 0) area.height = static_cast<Real>(pixels.y);
    if (area.width == 0) area.width = area.height * pixels.x / pixels.y;
    if (area.height == 0) area.height = area.width * pixels.y / pixels.x;
    return area;
}

} // namespace

void Hud::picture(const std::string& filename, const Rect& area, const PictureStyle& style) {
    HudItem item;
    SheetFrame shown;
    CPoint pixels;
    if (isAsepriteJson(filename) || style.frameWidth != 0 || style.frameHeight != 0) {
        const SheetFrames sheet({filename, style.frameWidth, style.frameHeight});
        if (!sheet.isPlaceholder() && (style.frame < 0 || style.frame >= sheet.count()))
            warnOnce("frame " + filename,
                     fmt::format("The sheet \"{}\" has no frame {} for the HUD. Its frames are "
                                 "numbered from 0 to {}.",
                                 filename, style.frame, sheet.count() - 1));
        item.picture = sheet.picture();
        shown = sheet.frame(style.frame);
        pixels = sheet.frameSize();
    } else {
        item.picture = pop::picture(-1, filename, false);
        pixels = {item.picture->width, item.picture->height};
    }
    if (shown.isBlank()) return;

    const Rect whole = completedArea(area, pixels);
    const Rect& place = shown.place;
    item.x = whole.x + whole.width * (style.flipped ? 1 - place.x - place.width : place.x);
    item.y = whole.y + whole.height * place.y;
    item.width = whole.width * place.width;
    item.height = whole.height * place.height;
    item.color = Rgba::of(style.tint, style.alpha);
    item.region = shown.region;
    item.pixelated = style.pixelated;
    item.flipped = style.flipped;
    _list.hud.push_back(std::move(item));
}

} // namespace pop

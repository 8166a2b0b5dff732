#include "framework/sprites/internal/aseprite.h"

#include "framework/base/internal/typedtext.h"
#include "framework/sprites/internal/sheetjson.h"

#include <algorithm>
#include <fmt/format.h>

namespace pop {

namespace {

constexpr int mostAsepriteValue = 65'535; ///< of a duration in milliseconds, or of a tag's repeats

int pixelsIn(const SheetRecord& record, const std::string& key, std::optional<int> otherwise = {}) {
    return record.number(key, 0, limits::pixelsASide, otherwise);
}

void addAsepriteFrame(AsepriteSheet& sheet, const SheetRecord& record) {
    if (record.text("rotated") == "true")
        record.refuse("this frame is rotated. Export the sheet without rotation.");
    const int x = pixelsIn(record, "frame.x");
    const int y = pixelsIn(record, "frame.y");
    const int width = pixelsIn(record, "frame.w");
    const int height = pixelsIn(record, "frame.h");
    if (x + width > sheet.right.pixels) sheet.right = {x + width, record.line};
    if (y + height > sheet.bottom.pixels) sheet.bottom = {y + height, record.line};

    const CPoint whole(pixelsIn(record, "sourceSize.w", width),
                       pixelsIn(record, "sourceSize.h", height));
    if (whole.x == 0 || whole.y == 0) record.refuse("this frame has no size.");
    if (sheet.frames.empty()) sheet.frameSize = whole;

    // Inner padding makes "frame" larger than "spriteSourceSize", by the same on each side. A frame
    // of another size than the first is centred on it.
    const auto offset = [&](const std::string& corner, const std::string& side, int size) {
        const std::string part = "spriteSourceSize.";
        return record.number(part + corner, -limits::pixelsASide, limits::pixelsASide, 0) +
               (pixelsIn(record, part + side, size) - size) / 2.0f;
    };
    const Real left = offset("x", "w", width) + (sheet.frameSize.x - whole.x) / 2.0f;
    const Real top = offset("y", "h", height) + (sheet.frameSize.y - whole.y) / 2.0f;
    const auto across = static_cast<Real>(sheet.frameSize.x);
    const auto down = static_cast<Real>(sheet.frameSize.y);
    sheet.frames.push_back({{Real(x), Real(y), Real(width), Real(height)},
                            {left / across, top / down, width / across, height / down}});
}

SheetClip clipOfTag(const SheetRecord& tag, const std::vector<SheetClip::Step>& everyFrame) {
    const int last = static_cast<int>(everyFrame.size()) - 1;
    const int from = tag.number("from", 0, last);
    const int to = tag.number("to", from, last);
    const std::string direction = tag.text("direction");
    const bool bounces = direction == "pingpong" || direction == "pingpong_reverse";
    if (!bounces && direction != "forward" && direction != "reverse" && !direction.empty())
        tag.refuse(
            fmt::format("the direction {} is not forward, reverse, pingpong or pingpong_reverse.",
                        inQuotes(direction)));

    SheetClip clip{tag.text("name"), {everyFrame.begin() + from, everyFrame.begin() + to + 1}};
    if (clip.name.empty()) tag.refuse("this tag has no name.");
    if (direction.ends_with("reverse")) std::reverse(clip.steps.begin(), clip.steps.end());
    const int count = to - from + 1;
    for (int index = bounces ? count - 2 : 0; index > 0; --index)
        clip.steps.push_back(clip.steps[index]);

    // Aseprite counts each way of a ping-pong as one repeat, and shows the end frames only once.
    const int repeats = tag.number("repeat", 0, mostAsepriteValue, 0);
    const std::int64_t passes = repeats > 0 ? repeats : bounces ? 2 : 1;
    const std::int64_t steps = bounces ? 1 + passes * (count - 1) : passes * count;
    clip.stepsToEnd = static_cast<int>(std::min<std::int64_t>(steps, limits::figure));
    clip.loops = repeats == 0;
    return clip;
}

} // namespace

AsepriteSheet decodeAseprite(std::string_view bytes, const std::string& name) {
    const SheetJson json = parseSheetJson(bytes, name);
    if (json.frames.empty())
        json.meta.refuse("there are no \"frames\", so this is not a sprite sheet from Aseprite.");

    AsepriteSheet sheet;
    sheet.picture = json.meta.text("image");
    std::vector<SheetClip::Step> everyFrame;
    for (const SheetRecord& record : json.frames) {
        const int milliseconds = record.number("duration", 1, mostAsepriteValue, 100);
        everyFrame.push_back({static_cast<int>(everyFrame.size()), milliseconds / 1000.0});
        addAsepriteFrame(sheet, record);
    }

    constexpr std::size_t mostSteps = std::size_t{16} * limits::sheetFrames;
    std::size_t steps = 0;
    for (const SheetRecord& tag : json.tags) {
        steps += sheet.tags.emplace_back(clipOfTag(tag, everyFrame)).steps.size();
        if (steps > mostSteps)
            tag.refuse(fmt::format("the tags cover over {} frames in all.", mostSteps));
    }
    if (sheet.tags.empty())
        sheet.tags.push_back({"", everyFrame, static_cast<int>(everyFrame.size())});
    return sheet;
}

} // namespace pop

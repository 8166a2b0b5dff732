#include "framework/sprites/internal/sheetframes.h"

#include "framework/assets/internal/assetcache.h"
#include "framework/assets/internal/finder.h"
#include "framework/assets/internal/pictures.h"
#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/base/log.h"

#include <algorithm>
#include <fmt/format.h>

namespace pop {

namespace {

std::string lowerCaseExtension(const std::string& filename) {
    return CString(filename.substr(std::min(filename.rfind('.'), filename.size())))
        .MakeLower()
        .str();
}

/// The .json gives its picture's path as it was on the artist's machine, so a picture of that name
/// beside the .json will do, and so will one that has been renamed along with it.
std::string assetNameOfPicture(const std::string& jsonName, const std::string& written) {
    const std::string folder = jsonName.substr(0, jsonName.find_last_of("/\\") + 1);
    const std::string beside = folder + written.substr(written.find_last_of("/\\") + 1);
    const std::string twin = jsonName.substr(0, jsonName.rfind('.')) + ".png";
    const bool isAbsolute = written.find_first_of("/\\") == 0 || written.find(':') == 1;
    for (const std::string& name : {isAbsolute ? beside : folder + written, beside, twin})
        if (pathOfAsset(name)) return name;
    return written.empty() ? twin : beside;
}

} // namespace

bool isAsepriteJson(const std::string& filename) {
    return lowerCaseExtension(filename) == ".json";
}

SheetFrames::SheetFrames(SheetSource source)
    : _source(std::move(source)), _picture(placeholderPicture()) {
    const std::string extension = lowerCaseExtension(_source.filename);
    if (extension == ".ase" || extension == ".aseprite")
        throw InputError(fmt::format(
            "\"{}\" is Aseprite's own file. Choose File > Export > Export Sprite Sheet there, tick "
            "Output File, JSON Data and Tags, and give the name of the .json file.",
            _source.filename));
    if (isAsepriteJson(_source.filename))
        readAseprite();
    else if (!_source.filename.empty())
        cutIntoGrid();
}

void SheetFrames::cutIntoGrid() {
    const auto& [filename, width, height, spacing, margin] = _source;
    if (std::min(width, height) < 1 || std::min(spacing, margin) < 0 ||
        std::max({width, height, spacing, margin}) > limits::pixelsASide)
        fail(fmt::format(
            "The sheet \"{0}\" needs the size of one frame, from 1 to {1} pixels, as in "
            "pop::SpriteSheet(\"{0}\", 16, 16). Its spacing and margin cannot be negative.",
            filename, limits::pixelsASide));
    _frameSize = {width, height};
    _picture = pop::picture(-1, filename, false);
    if (isPlaceholder()) return;

    const CPoint room(_picture->width - 2 * margin + spacing,
                      _picture->height - 2 * margin + spacing);
    const CPoint pitch(width + spacing, height + spacing);
    _grid = {room.x / pitch.x, room.y / pitch.y};
    const bool isEmpty = _grid.x < 1 || _grid.y < 1;
    if (!isEmpty && room.x % pitch.x <= spacing && room.y % pitch.y <= spacing) return;
    const std::string sizes =
        fmt::format("The sheet \"{}\" is {} by {} pixels, so frames of {} by {}", filename,
                    _picture->width, _picture->height, width, height);
    if (isEmpty) fail(sizes + " do not fit in it.");
    warnOnce("sheet " + filename, sizes + " leave some over. Check their size, and any spacing.");
}

void SheetFrames::readAseprite() {
    const std::string& filename = _source.filename;
    _aseprite = cachedAsset<AsepriteSheet>("sheet", filename, [&](const std::string& path) {
        AsepriteSheet sheet = decodeAseprite(readFile(path, limits::sheetMegabytes), path);
        sheet.picture = assetNameOfPicture(filename, sheet.picture);
        return sheet;
    });
    if (!_aseprite) return;
    _frameSize = _aseprite->frameSize;
    _picture = pop::picture(-1, _aseprite->picture, false);
    if (_picture == placeholderPicture()) return;
    const auto expectInside = [&](const AsepriteSheet::Reach& reach, int pixels) {
        if (reach.pixels > pixels)
            throw InputError(fmt::format(
                "{}:{}: this frame lies outside \"{}\", which is {} by {} pixels. Export the "
                "picture and the .json together.",
                filename, reach.line, _aseprite->picture, _picture->width, _picture->height));
    };
    expectInside(_aseprite->right, _picture->width);
    expectInside(_aseprite->bottom, _picture->height);
}

bool SheetFrames::isPlaceholder() const {
    return !_aseprite && _picture == placeholderPicture();
}

int SheetFrames::count() const {
    return _aseprite ? static_cast<int>(_aseprite->frames.size()) : _grid.x * _grid.y;
}

SheetFrame SheetFrames::frame(int index) const {
    if (_picture == placeholderPicture()) return {};
    index = std::clamp(index, 0, count() - 1);
    if (_aseprite) return _aseprite->frames[index];
    const int x = _source.margin + index % _grid.x * (_frameSize.x + _source.spacing);
    const int y = _source.margin + index / _grid.x * (_frameSize.y + _source.spacing);
    return {{Real(x), Real(y), Real(_frameSize.x), Real(_frameSize.y)}};
}

const std::vector<SheetClip>& SheetFrames::tags() const {
    static const std::vector<SheetClip> none;
    return _aseprite ? _aseprite->tags : none;
}

} // namespace pop

// Where the frames of a sprite sheet are in its picture. SpriteSheet and Hud::picture share this.
#pragma once

#include "framework/sprites/internal/aseprite.h"

#include <memory>

namespace pop {

/// All that is needed to load a sheet. The sizes are in pixels, and are 0 for Aseprite's .json.
struct SheetSource {
    std::string filename;
    int frameWidth = 0;
    int frameHeight = 0;
    int spacing = 0;
    int margin = 0;
};

/// Whether the name ends in .json, in any letter case.
bool isAsepriteJson(const std::string& filename);

/// It is cheap to make, since the files come from the asset cache.
class SheetFrames {
public:
    explicit SheetFrames(SheetSource source);

    const SheetSource& source() const { return _source; }
    const std::shared_ptr<const Image>& picture() const { return _picture; }
    /// True if a file is missing, so that the real frames are not known.
    bool isPlaceholder() const;
    int count() const;
    /// An index past either end gives the nearest frame.
    SheetFrame frame(int index) const;
    /// Of an untrimmed frame, in pixels.
    CPoint frameSize() const { return _frameSize; }
    Real aspect() const { return static_cast<Real>(_frameSize.x) / _frameSize.y; }
    /// The clips that the file has. An untagged file has one with no name, of all its frames.
    const std::vector<SheetClip>& tags() const;

private:
    void cutIntoGrid();
    void readAseprite();

    SheetSource _source;
    std::shared_ptr<const Image> _picture;
    std::shared_ptr<const AsepriteSheet> _aseprite;
    CPoint _frameSize{1, 1};
    CPoint _grid{1, 1}; ///< columns and rows
};

} // namespace pop

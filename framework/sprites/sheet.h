// A sprite that is animated from the frames of one picture.
#pragma once

#include "framework/core/sprite.h"

#include <memory>
#include <string>
#include <vector>

namespace pop {

class SheetFrames;
struct SheetClip;

/// Shows one frame of a sprite sheet at a time, and plays named clips of them:
///
///     auto* psheet = new pop::SpriteSheet("hero.png", 16, 24);
///     psheet->addClip("run", {1, 2, 3}, 10);
///     psheet->setHeight(1.5f);
///     setSprite(psheet);
///     psheet->play("run");
///
/// It stays upright, whichever way its critter moves. A missing file gives a warning and a
/// placeholder. A damaged .json file is an InputError that gives its name and line.
class SpriteSheet : public cSprite {
    DECLARE_SERIAL(SpriteSheet)
public:
    /// Cuts a picture in the assets folder into frames, which are numbered from 0, row by row. The
    /// sizes are in pixels. `spacing` is the gap between frames, and `margin` is the border round
    /// the whole sheet.
    SpriteSheet(const std::string& picture, int frameWidth, int frameHeight, int spacing = 0,
                int margin = 0);
    /// Reads the .json file that Aseprite exports with a sheet. Each of its tags becomes a clip. If
    /// it has no tags, all its frames play in a loop.
    explicit SpriteSheet(const std::string& asepriteJson = "");
    ~SpriteSheet() override;
    void copy(cSprite* psprite) override;
    void Serialize(CArchive& ar) override;

    /// Names a list of frames, for `play`. It replaces any clip of that name.
    void addClip(const std::string& name, const std::vector<int>& frames,
                 Real framesPerSecond = 10);
    /// The names of all its clips, in alphabetical order.
    std::vector<std::string> clips() const;
    /// Plays a clip in a loop, or as many times as its Aseprite tag says. If that clip is playing
    /// already it just goes on, so you can call this in every tick. An unknown name is an error.
    void play(const std::string& name);
    /// Plays a clip once, and stops on its last frame. Like `play`, it can be called in every tick.
    void playOnce(const std::string& name);
    /// Takes the current clip back to its first frame.
    void restart();
    /// The name of the current clip. It is empty if there is none.
    const std::string& clip() const { return _clip; }
    /// Whether the current clip has reached its end. A looping one goes on playing after that.
    BOOL finished() const { return _finished; }

    /// The number of the frame that is showing, counted over the whole sheet.
    int frame() const { return _frame; }
    /// Stops any clip, and shows this frame.
    void setFrame(int frame);
    /// How many frames the sheet has.
    int frameCount() const;

    /// Sets a frame's height in world units, and the width that keeps its proportions.
    void setHeight(Real height);
    /// Sizes the sprite so that this many of its pixels make one world unit. With tiles that are 16
    /// pixels wide, 16 makes its pixels the same size as theirs.
    void setPixelsPerUnit(Real pixels);
    /// Stretches a frame to this size, in world units.
    void setSize(Real width, Real height);
    /// A frame's width, in world units.
    Real sizex() const { return _aspect * sizey(); }
    /// A frame's height, in world units.
    Real sizey() const { return 4 * _radius / (1 + _aspect); }
    /// TRUE makes the sprite turn with its critter, like a car seen from above. By default it stays
    /// upright.
    void setTurnsIn2D(BOOL turns) { _turns = turns; }

    void animate(Real dt, cCritter* powner) override;
    void draw(cGraphics* pgraphics, int drawflags = 0) override;
    void imagedraw(cGraphics* pgraphics, int drawflags) override;

private:
    const SheetClip* findClip(const std::string& name) const;
    void start(const std::string& name, bool once);
    void expectFrame(int frame) const;

    std::shared_ptr<const SheetFrames> _pframes;
    std::vector<SheetClip> _addedClips;
    std::string _clip;
    bool _once = false;
    bool _finished = false;
    int _step = 0;       ///< how many frames of the clip came before this one
    double _seconds = 0; ///< How long this frame has been showing.
    int _frame = 0;
    Real _aspect = 1; ///< width over height
    bool _turns = false;
    POP_BUILT_IN_FIELDS(SpriteSheet, cSprite, _clip, _once, _finished, _step, _seconds, _frame,
                        _aspect, _turns)
};

} // namespace pop

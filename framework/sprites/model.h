#pragma once

#include "framework/core/sprite.h"
#include "framework/math/realbox.h"

#include <string>
#include <vector>

namespace pop {

struct Model;

/// A model from an OBJ or glTF file in the assets folder, with its colours and pictures. It is
/// centred, and scaled to fit the radius. As in glTF, the file's +z is its nose and +y its top.
/// A missing file gives a warning and a pink ball. A damaged one is an InputError that names it.
class SpriteModel : public cSprite {
    DECLARE_SERIAL(SpriteModel)
public:
    explicit SpriteModel(const std::string& filename = ""); ///< each file is read once, and shared
    void copy(cSprite* psprite) override;
    void Serialize(CArchive& ar) override;
    /// The fill colour, which starts white, tints it.
    void imagedraw(cGraphics* pgraphics, int drawflags) override;

    /// The names of the file's animation clips, in the file's order.
    std::vector<std::string> clips() const;
    /// Plays a clip in a loop, and cross-fades to it from the last one. If that clip is playing
    /// already it just goes on, so you can call this in every tick.
    void play(const std::string& name);
    /// The same as `play`, but the clip stops in its last pose.
    void playOnce(const std::string& name);
    /// Takes the current clip back to its start.
    void restart();
    /// The name of the current clip. It is empty if there is none.
    const std::string& clip() const { return _clip; }
    /// Whether the current clip has reached its end. A looping one goes on playing after that.
    BOOL finished() const { return _finished; }
    /// How fast clips play: 2 is twice as fast, and 0 holds the pose. The default is 1.
    void setPlaySpeed(Real factor) { _speed = factor; }
    /// How long a cross-fade between two clips takes, in seconds. The default is 0.2.
    void setFadeTime(Real seconds) { _fadeTime = seconds; }
    /// Scales it to this height in world units. Give it the height of its critter's box, and its
    /// feet are on the ground.
    void setHeight(Real height);

    bool isLoaded() const { return _model != nullptr; } ///< false while a placeholder stands in
    int triangleCount() const;                          ///< of all its parts
    /// The box that just holds it, in the sprite's own axes.
    cRealBox bounds() const;
    /// The radius at which one of the file's units is one of the world's.
    Real naturalRadius() const;

private:
    std::string _filename;
    std::shared_ptr<const Model> _model;
    std::string _clip;
    bool _once = false;
    bool _finished = false;
    Real _speed = 1;
    Real _fadeTime = 0.2f;
};

} // namespace pop

// A sprite that shows a 3D model from a file, and plays its animation clips.
#pragma once

#include "framework/core/sprite.h"
#include "framework/math/realbox.h"

#include <string>
#include <vector>

namespace pop {

struct Model;

/// A model from a glTF or OBJ file in the assets folder, with its colours, pictures and clips:
///
///     auto* pmodel = new pop::SpriteModel("fox.glb");
///     pmodel->setHeight(1.5f);
///     setSprite(pmodel);
///     pmodel->play("Run");
///
/// It is centred, and scaled to fit the radius. As in glTF, the file's +z is its front and +y its
/// top. A missing file gives a warning and a pink ball. A damaged file throws an InputError that
/// names it.
class SpriteModel : public cSprite {
    DECLARE_SERIAL(SpriteModel)
public:
    /// Loads a model from the assets folder. Each file is read once, and shared by all its sprites.
    explicit SpriteModel(const std::string& filename = "");
    void copy(cSprite* psprite) override;
    void Serialize(CArchive& ar) override;
    void animate(Real dt, cCritter* powner) override;
    void draw(cGraphics* pgraphics, int drawflags = 0) override;
    /// Draws the model, tinted by the fill colour. The default, white, leaves its colours
    /// unchanged.
    void imagedraw(cGraphics* pgraphics, int drawflags) override;

    /// The names of the file's animation clips, in the file's order.
    std::vector<std::string> clips() const;
    /// Plays a clip in a loop, and cross-fades to it from the last one. If that clip is playing
    /// already it just goes on, so you can call this in every tick. The name "" is the rest pose.
    /// An unknown name gets a warning, and changes nothing.
    void play(const std::string& name);
    /// Plays a clip once, and stops in its last pose. Like `play`, it cross-fades from the last
    /// clip, and can be called in every tick.
    void playOnce(const std::string& name);
    /// Takes the current clip back to its start.
    void restart();
    /// The name of the current clip. It is empty if there is none.
    const std::string& clip() const { return _clip; }
    /// Whether the current clip has reached its end. A looping one goes on playing after that.
    BOOL finished() const { return _finished; }
    /// How fast clips play: 2 is twice as fast, 0 holds the pose, and -1 is backward. The default
    /// is 1.
    void setPlaySpeed(Real factor);
    /// How long a cross-fade between two clips takes, in seconds. The default is 0.2.
    void setFadeTime(Real seconds);

    /// Scales the model to this height in world units. If that is the height of its critter's box,
    /// its feet are on the ground.
    void setHeight(Real height);
    /// TRUE keeps the model upright, however its critter rolls. FALSE makes it roll with its
    /// critter, as an aircraft does. If you never call this, it stands upright unless its critter
    /// tumbles, is steered in flight, or has been turned upright by your own code.
    void setUpright(BOOL upright) { _stance = upright ? Stance::upright : Stance::rolling; }

    /// Whether the model's file was loaded. If not, a pink ball is drawn in its place.
    bool isLoaded() const { return _model != nullptr; }
    /// The number of triangles in the whole model.
    int triangleCount() const;
    /// Lists the features of the file that Popkit does not show, such as "cameras" or "normal
    /// maps".
    std::vector<std::string> omissions() const;
    /// The model's bounding box in its rest pose, in the sprite's own axes.
    cRealBox bounds() const;
    /// The radius to pass to setRadius so that one unit in the file is one unit in the world.
    Real naturalRadius() const;

private:
    enum class Stance : std::uint8_t { undecided, upright, rolling };

    /// A clip that counts toward the pose. Times are from the clip's start, with all its loops.
    struct Track {
        std::string clip;
        bool once = false;
        double seconds = 0;
        double lastSeconds = 0; ///< The time at the start of the latest tick.
        Real weight = 0;        ///< The fraction of the pose that it gives, from 0 to 1.
        Real lastWeight = 0;

        void Serialize(CArchive& ar);
    };

    void start(const std::string& name, bool once);
    Track currentTrack() const;
    void advanceClips(Real dt);
    void watchOwner(const cCritter& owner);
    /// The pose for a frame that is `blend` of the way from the previous tick to the latest.
    std::vector<float> poseAt(Real blend) const;
    Stance stanceFor(const cCritter& critter) const;
    /// The rotation, in the critter's own axes, that stands the model upright when the critter has
    /// the orientation `attitude`.
    cMatrix uprightTurn(const cCritter& critter, cMatrix attitude) const;

    std::string _filename;
    std::shared_ptr<const Model> _model;
    // These are the current track. The inspector shows the first three.
    std::string _clip;
    bool _once = false;
    double _seconds = 0;
    double _lastSeconds = 0;
    Real _weight = 1;
    Real _lastWeight = 1;
    std::vector<Track> _fading; ///< The earlier clips that are still fading out.
    bool _finished = false;
    Real _speed = 1;
    Real _fadeTime = 0.2f;
    std::int64_t _animatedAt = -1; ///< the latest tick in which it was animated, if any
    Stance _stance = Stance::undecided;
    /// The way that the model faces while its critter points straight up or down.
    cVector _heading = cVector::XAXIS;
    POP_BUILT_IN_FIELDS(SpriteModel, cSprite, _clip, _once, _seconds, _finished, _speed, _fadeTime)
};

} // namespace pop

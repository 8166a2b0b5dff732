// Animated figures, from Quake II's MD2 files.
#pragma once

#include "framework/core/sprite.h"

#include <string>

namespace pop {
struct KeyframedMesh;
}

/// The animations of a cSpriteQuake. Each loops, except MODEL_DIE, which falls and lies still.
enum modelState_t : int { MODEL_IDLE, MODEL_RUN, MODEL_SHOT, MODEL_JUMP, MODEL_CROUCH, MODEL_DIE };

/// An animated 3D figure from a Quake II MD2 file. Its top is along its critter's own up axis, the
/// binormal. In a 2D view, or if its file cannot be loaded, it is drawn as a disc.
class cSpriteQuake : public cSprite {
    DECLARE_SERIAL(cSpriteQuake)
public:
    /// Loads an MD2 model and its skin picture from the assets folder. With no model file, it is
    /// the built-in alien. `correctionpercents` is as for setCorrectionPercents.
    explicit cSpriteQuake(const char* modelfile = "", const char* skinfile = "",
                          const cVector& correctionpercents = {});
    void copy(cSprite* psprite) override;
    void Serialize(CArchive& ar) override;
    void animate(Real dt, cCritter* powner) override;
    void imagedraw(cGraphics* pgraphics, int drawflags) override;

    /// Whether the figure was loaded. If not, a disc is drawn in its place.
    BOOL isLoaded() const { return _pfigure != nullptr; }
    /// The animation that is playing. The default is MODEL_RUN.
    modelState_t state() const { return _state; }
    /// Plays an animation from its first frame. If that one is playing already, it just goes on.
    void setstate(modelState_t state);
    /// The number of the key frame that the animation last passed.
    int frame() const { return frameAfter(0); }
    /// Sets the animation's speed, in key frames per second. The default is 3.5.
    void setFrameRate(Real keyframespersecond) { _framerate = keyframespersecond; }
    /// Shifts the figure by these fractions of its own size, such as to put its feet on the floor.
    void setCorrectionPercents(const cVector& fractions) { _correctionpercents = fractions; }

protected:
    /// The built-in figures, which need no file.
    enum class Preset : std::uint8_t { alien, ogro, ripper, bigNose };
    /// Makes a built-in figure, with its feet at the bottom of its critter's sphere.
    explicit cSpriteQuake(Preset preset);

private:
    void load();
    int frameAfter(int steps) const;
    Real scaleFor(Real radius) const;

    Preset _preset = Preset::alien;
    std::string _modelfile;
    std::string _skinfile;
    cVector _correctionpercents;
    modelState_t _state = MODEL_RUN;
    Real _progress = 0; ///< key frames from the start of the state's loop
    Real _framerate = 3.5f;
    std::shared_ptr<const pop::KeyframedMesh> _pfigure;
    cRealBox _box;
    std::shared_ptr<const pop::Image> _pskin;
};

// The book's presets. Their figures are Popkit's own, and need no file.
/// A built-in animated 3D alien. It needs no file.
class cSpriteQuakeAlien : public cSpriteQuake {
    DECLARE_SERIAL(cSpriteQuakeAlien)
    cSpriteQuakeAlien() : cSpriteQuake(Preset::alien) {}
};

/// A built-in animated 3D ogre. It needs no file.
class cSpriteQuakeOgro : public cSpriteQuake {
    DECLARE_SERIAL(cSpriteQuakeOgro)
    cSpriteQuakeOgro() : cSpriteQuake(Preset::ogro) {}
};

/// A built-in animated 3D figure, which stands in for the book's "ripper". It needs no file.
class cSpriteQuakeRipper : public cSpriteQuake {
    DECLARE_SERIAL(cSpriteQuakeRipper)
    cSpriteQuakeRipper() : cSpriteQuake(Preset::ripper) {}
};

/// A built-in animated 3D figure with a big nose. It needs no file.
class cSpriteQuakeBigNose : public cSpriteQuake {
    DECLARE_SERIAL(cSpriteQuakeBigNose)
    cSpriteQuakeBigNose() : cSpriteQuake(Preset::bigNose) {}
};

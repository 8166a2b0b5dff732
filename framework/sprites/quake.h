// Animated figures, from Quake II's MD2 files.
#pragma once

#include "framework/core/sprite.h"

#include <string>

namespace pop {
struct KeyframedMesh;
}

/// What a figure is doing. Each loops but the last, which falls and lies still.
enum modelState_t : int { MODEL_IDLE, MODEL_RUN, MODEL_SHOT, MODEL_JUMP, MODEL_CROUCH, MODEL_DIE };

/// It stands along its critter's binormal. In 2D, or if its file cannot be had, it is a disc.
class cSpriteQuake : public cSprite {
    DECLARE_SERIAL(cSpriteQuake)
public:
    /// Both files are in the assets folder. With no model, it is the alien.
    explicit cSpriteQuake(const char* modelfile = "", const char* skinfile = "",
                          const cVector& correctionpercents = {});
    void copy(cSprite* psprite) override;
    void Serialize(CArchive& ar) override;
    void animate(Real dt, cCritter* powner) override;
    void imagedraw(cGraphics* pgraphics, int drawflags) override;

    BOOL isLoaded() const { return _pfigure != nullptr; } ///< FALSE while a disc stands in
    modelState_t state() const { return _state; }         ///< what it is doing
    /// A new state starts from its first frame.
    void setstate(modelState_t state);
    /// The key frame that it has last passed.
    int frame() const { return frameAfter(0); }
    /// It starts at 3.5.
    void setFrameRate(Real keyframespersecond) { _framerate = keyframespersecond; }
    /// Shifts the figure by these fractions of its own size, such as to put its feet on the floor.
    void setCorrectionPercents(const cVector& fractions) { _correctionpercents = fractions; }

protected:
    /// The figures that need no file.
    enum class Preset : std::uint8_t { alien, ogro, ripper, bigNose };
    /// Its feet are at the bottom of its critter's ball.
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
/// An alien.
class cSpriteQuakeAlien : public cSpriteQuake {
    DECLARE_SERIAL(cSpriteQuakeAlien)
    cSpriteQuakeAlien() : cSpriteQuake(Preset::alien) {}
};

/// An ogre.
class cSpriteQuakeOgro : public cSpriteQuake {
    DECLARE_SERIAL(cSpriteQuakeOgro)
    cSpriteQuakeOgro() : cSpriteQuake(Preset::ogro) {}
};

/// A ripper.
class cSpriteQuakeRipper : public cSpriteQuake {
    DECLARE_SERIAL(cSpriteQuakeRipper)
    cSpriteQuakeRipper() : cSpriteQuake(Preset::ripper) {}
};

/// A figure with a big nose.
class cSpriteQuakeBigNose : public cSpriteQuake {
    DECLARE_SERIAL(cSpriteQuakeBigNose)
    cSpriteQuakeBigNose() : cSpriteQuake(Preset::bigNose) {}
};

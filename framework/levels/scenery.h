// A level made from a 3D model. See docs/scenery.md.
#pragma once

#include "framework/levels/level.h"

#include <string>
#include <vector>

namespace pop {

class SceneryShape;

/// A model whose triangles are solid, as in `new pop::Scenery("island.glb", this)`. It has the
/// size that the file gives it, and the file's +y is the game's up. A level may be many of these.
/// Each widens the game's border to hold it, so a flat world becomes a 3D one.
class Scenery : public Level {
    DECLARE_SERIAL(Scenery)
public:
    /// Reads an OBJ or glTF file from the assets folder. Each file is read once, and shared. One
    /// that is missing or damaged is a pop::InputError. The file's origin goes at `position`, and
    /// `scale` multiplies its size, so give 0.01 for a file that is in centimetres.
    Scenery(const std::string& filename, cGame* pgame, const cVector& position = {},
            Real scale = 1);

    /// Where the file's nodes of this name are, in the world. Blender's numbered copies count too,
    /// so "coin" also finds "coin.001".
    std::vector<cVector> places(const std::string& name) const;
    /// The first of those places. If there is none, it stops the game with a message.
    cVector place(const std::string& name) const;

    /// In its first tick, it warns if the player is under its ground.
    void update(CPopView* pactiveview, Real dt) override;
    /// Its sprite's fill colour, which starts white, tints it.
    void draw(cGraphics* pgraphics, int drawflags = 0) override;
    void copy(cCritter* pcritter) override;
    /// A save holds the file's name, so the file is read again when it is loaded.
    void Serialize(CArchive& ar) override;

private:
    Scenery() = default;
    void gatherSolids(const Bounds& region, std::vector<Solid>& solids) const override;
    std::optional<Real> distanceAlong(const OkRay& ray, bool in3D) const override;
    /// From the file's axes and units to the world's, for the critter with this attitude.
    cMatrix placement(const cMatrix& attitude) const;
    void deepenWorld();
    void widenBorder();
    void warnIfPlayerIsBuried() const;

    std::string _filename;
    std::shared_ptr<const SceneryShape> _pshape; ///< null only while it is being loaded or cloned
};

} // namespace pop

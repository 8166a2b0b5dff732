// A level made from a 3D model. See docs/scenery.md.
#pragma once

#include "framework/levels/level.h"

#include <string>
#include <vector>

namespace pop {

class SceneryShape;

/// A level made from a 3D model, whose triangles are solid, as in
/// `new pop::Scenery("island.glb", this)`. It has the size that the file gives it, and the file's
/// +y becomes the game's up. A game may have many of these. Each enlarges the game's border to hold
/// it, so a 2D world becomes a 3D one.
class Scenery : public Level {
    DECLARE_SERIAL(Scenery)
public:
    /// Reads an OBJ or glTF file from the assets folder. Each file is read once, and shared. A
    /// missing or damaged file throws a pop::InputError. The file's origin goes at `position`, and
    /// `scale` multiplies its size, so give 0.01 for a file that is in centimetres.
    Scenery(const std::string& filename, cGame* pgame, const cVector& position = {},
            Real scale = 1);

    /// Returns the world positions of the file's nodes (objects) that have this name. Blender's
    /// numbered copies count too, so "coin" also finds "coin.001".
    std::vector<cVector> places(const std::string& name) const;
    /// Returns the world position of the file's first node that has this name. If there is none, it
    /// stops the game with a message.
    cVector place(const std::string& name) const;

    /// In the scenery's first tick, gives a warning if the player is under its ground.
    void update(CPopView* pactiveview, Real dt) override;
    /// Draws the model, tinted by the sprite's fill colour, which is white by default.
    void draw(cGraphics* pgraphics, int drawflags = 0) override;
    void copy(cCritter* pcritter) override;
    /// Saves or loads the scenery. A save holds only the name of the model's file, so loading reads
    /// that file again.
    void Serialize(CArchive& ar) override;

private:
    Scenery() = default;
    void gatherSolids(const Bounds& region, std::vector<Solid>& solids) const override;
    std::optional<Real> distanceAlong(const OkRay& ray, bool in3D) const override;
    /// The matrix from the file's axes and units to the world's, for a critter with this attitude.
    cMatrix placement(const cMatrix& attitude) const;
    void deepenWorld();
    void widenBorder();
    void warnIfPlayerIsBuried() const;

    std::string _filename;
    std::shared_ptr<const SceneryShape> _pshape; ///< null only while it is being loaded or cloned
};

} // namespace pop

// Boxes along the axes: the edge of the world, and the room that a critter has to move in.
#pragma once

#include "framework/math/vector.h"

#include <concepts>

// An outcode has a bit for each face of a box that a point is on or beyond.
inline constexpr int BOX_INSIDE = 0, BOX_LOX = 1, BOX_HIX = 2, BOX_LOY = 4, BOX_HIY = 8,
                     BOX_LOZ = 16, BOX_HIZ = 32;
inline constexpr int BOX_X = 3, BOX_Y = 12, BOX_Z = 48, BOX_ALL = 15;
inline constexpr int BOX_HIY_LOX = 9, BOX_HIY_HIX = 10, BOX_LOY_LOX = 5, BOX_LOY_HIX = 6;
inline constexpr int BOX_INVALIDCODE = -1, BOX_INVALIDOUTCODE = -1;

enum BOXSIDE { LOX, HIX, LOY, HIY, LOZ, HIZ };

class cGraphics;

/// Corners may be given in any order. A side of no length is made MINSIZE long.
class cRealBox3 {
public:
    static constexpr Real MINSIZE = 0.001f;

    /// Centred on the origin.
    cRealBox3(Real xsize = 4, Real ysize = 3, Real zsize = 0) { set(xsize, ysize, zsize); }
    /// From two opposite corners.
    cRealBox3(const cVector& locorner, const cVector& hicorner) { set(locorner, hicorner); }
    /// Round a centre.
    cRealBox3(const cVector& center, Real xsize, Real ysize, Real zsize = 0) {
        set(center, xsize, ysize, zsize);
    }
    /// A copy of the box that it points to.
    template <std::derived_from<cRealBox3> Box> cRealBox3(const Box* pbox) : cRealBox3(at(pbox)) {}
    /// A cube.
    cRealBox3(const cVector& center, Real edge) { set(center, edge, edge, edge); }

    /// Centred on the origin.
    void set(Real xsize, Real ysize, Real zsize = 0) { set(cVector(), xsize, ysize, zsize); }
    void set(const cVector& locorner, const cVector& hicorner); ///< from two opposite corners
    void set(const cVector& center, Real xsize, Real ysize, Real zsize = 0); ///< round a centre
    /// Keeps x and z.
    void setYRange(Real lo, Real hi) { set({lox(), lo, loz()}, {hix(), hi, hiz()}); }
    /// Keeps x and y.
    void setZRange(Real lo, Real hi) { set({lox(), loy(), lo}, {hix(), hiy(), hi}); }

    const cVector& locorner() const { return _locorner; }             ///< the least x, y and z
    const cVector& hicorner() const { return _hicorner; }             ///< the greatest
    cVector center() const { return 0.5f * (_locorner + _hicorner); } ///< halfway between those
    cVector size() const { return _hicorner - _locorner; }            ///< its three sides
    /// The bits of the index choose the high side: 4 for x, 2 for y, 1 for z.
    cVector corner(int index) const;
    Real lox() const { return _locorner.x(); }   ///< its left
    Real loy() const { return _locorner.y(); }   ///< its bottom
    Real loz() const { return _locorner.z(); }   ///< its back
    Real hix() const { return _hicorner.x(); }   ///< its right
    Real hiy() const { return _hicorner.y(); }   ///< its top
    Real hiz() const { return _hicorner.z(); }   ///< its front
    Real midx() const { return center().x(); }   ///< of its centre
    Real midy() const { return center().y(); }   ///< of its centre
    Real midz() const { return center().z(); }   ///< of its centre
    Real xsize() const { return size().x(); }    ///< its width
    Real ysize() const { return size().y(); }    ///< its height
    Real zsize() const { return size().z(); }    ///< its depth
    Real xradius() const { return xsize() / 2; } ///< half its width
    Real yradius() const { return ysize() / 2; } ///< half its height
    Real zradius() const { return zsize() / 2; } ///< half its depth
    /// Half the diagonal.
    Real radius() const { return size().magnitude() / 2; }
    /// The shortest side. The depth of a flat box does not count.
    Real minsize() const;
    Real maxsize() const; ///< the longest side
    /// Whether it has no depth to speak of.
    bool isFlat() const { return zsize() < 1.5f * MINSIZE; }
    cVector randomVector() const; ///< any point in it, from the game's randomizer

    /// Each face moved inward by the margin, at most to the middle.
    cRealBox3 innerBox(Real margin) const;
    cRealBox3 outerBox(Real margin) const { return innerBox(-margin); } ///< each face moved outward

    /// A point on the surface is not inside.
    BOOL inside(const cVector& point) const { return outcode(point) == BOX_INSIDE; }
    /// The BOX_ bits of the faces that the point is on or beyond.
    int outcode(const cVector& point) const;
    /// Whether the outcode names just one face, and not an edge, a corner or the inside.
    static BOOL isFaceOutcode(int code) {
        return code > 0 && code <= BOX_HIZ && (code & (code - 1)) == 0;
    }
    /// 0 for a point inside.
    Real distanceTo(const cVector& point) const;
    /// As distanceTo, and also gives the outcode.
    Real distanceToOutcode(const cVector& point, int& pointoutcode) const;
    Real maxDistanceToCorner(const cVector& point) const; ///< from the point to the farthest corner
    cVector closestSurfacePoint(const cVector& point) const; ///< from inside or outside
    /// Where to put back a point that has moved into or through the box: `newpos`, brought onto the
    /// faces that it came from. If it came from an edge and has not crossed, its new faces are
    /// used.
    cVector closestSurfacePoint(const cVector& oldpos, int oldoutcode, const cVector& newpos,
                                int newoutcode, BOOL crossedwall) const;
    /// The unit vector that leads most directly away from the box, or out of it.
    cVector escapeVector(const cVector& point) const;
    /// The same, away from the faces of an outcode, which need not be the point's own.
    cVector escapeVector(const cVector& point, int faces) const;
    /// Reverses each part of the velocity that heads into the box through a face of the outcode.
    void reflect(cVector& velocity, int faces) const;

    // These bring a point back into the box, and return the faces that it met.
    int clamp(cVector& point) const; ///< puts it on the nearest face
    /// Also takes away the part of the velocity that leads out.
    int clamp(cVector& point, cVector& velocity) const;
    int wrap(cVector& point) const; ///< brings it in by the opposite face
    /// Also counts the x and y faces within `radius`, and gives the places beyond them where a
    /// ball of that radius shows again. A ghost that is not needed is the point itself.
    int wrap(cVector& point, cVector& xghost, cVector& yghost, cVector& xyghost, Real radius) const;
    /// Moves the point on by velocity * dt, bouncing off the faces.
    int addBounce(cVector& point, cVector& velocity, Real bounciness, Real dt = 1) const;

    /// Draws the twelve edges, or the four of a flat box.
    void draw(cGraphics* pgraphics, int drawflags = 0) const;

    bool operator==(const cRealBox3&) const = default; ///< exactly
    /// Scales the box about its centre.
    friend cRealBox3 operator*(Real factor, const cRealBox3& box) {
        return {box.center(), factor * box.xsize(), factor * box.ysize(),
                box.isFlat() ? 0 : factor * box.zsize()};
    }

private:
    static const cRealBox3& at(const cRealBox3* pbox);
    cVector _locorner;
    cVector _hicorner;
};

using cRealBox = cRealBox3;

/// A box that starts flat, in the xy plane.
class cRealBox2 : public cRealBox3 {
public:
    /// Centred on the origin.
    cRealBox2(Real xsize = 4, Real ysize = 3) : cRealBox3(xsize, ysize) {}
    /// From two opposite corners.
    cRealBox2(const cVector2& locorner, const cVector2& hicorner) : cRealBox3(locorner, hicorner) {}
    /// Round a centre.
    cRealBox2(const cVector2& center, Real xsize, Real ysize) : cRealBox3(center, xsize, ysize) {}
    cRealBox2(const cVector2& center, Real edge) : cRealBox3(center, edge, edge) {} ///< a square
    /// From its four edges.
    cRealBox2(Real lox, Real loy, Real hix, Real hiy) : cRealBox3({lox, loy}, cVector(hix, hiy)) {}
    /// Drops the depth of another.
    cRealBox2(const cRealBox3& box) : cRealBox2(box.locorner(), box.hicorner()) {}
};

CArchive& operator<<(CArchive& ar, const cRealBox3& box);
CArchive& operator>>(CArchive& ar, cRealBox3& box);
void visitField(pop::FieldVisitor& visitor, cRealBox3& box); ///< lets POP_FIELDS list one

// Boxes along the axes: the edge of the world, and the room that a critter has to move in.
#pragma once

#include "framework/math/vector.h"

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
    cRealBox3(const cVector& locorner, const cVector& hicorner) { set(locorner, hicorner); }
    cRealBox3(const cVector& center, Real xsize, Real ysize, Real zsize = 0) {
        set(center, xsize, ysize, zsize);
    }
    /// A cube.
    cRealBox3(const cVector& center, Real edge) { set(center, edge, edge, edge); }

    void set(Real xsize, Real ysize, Real zsize = 0) { set(cVector(), xsize, ysize, zsize); }
    void set(const cVector& locorner, const cVector& hicorner);
    void set(const cVector& center, Real xsize, Real ysize, Real zsize = 0);
    void setYRange(Real lo, Real hi) { set({lox(), lo, loz()}, {hix(), hi, hiz()}); }
    void setZRange(Real lo, Real hi) { set({lox(), loy(), lo}, {hix(), hiy(), hi}); }

    const cVector& locorner() const { return _locorner; }
    const cVector& hicorner() const { return _hicorner; }
    cVector center() const { return 0.5f * (_locorner + _hicorner); }
    cVector size() const { return _hicorner - _locorner; }
    /// The bits of the index choose the high side: 4 for x, 2 for y, 1 for z.
    cVector corner(int index) const;
    Real lox() const { return _locorner.x(); }
    Real loy() const { return _locorner.y(); }
    Real loz() const { return _locorner.z(); }
    Real hix() const { return _hicorner.x(); }
    Real hiy() const { return _hicorner.y(); }
    Real hiz() const { return _hicorner.z(); }
    Real midx() const { return center().x(); }
    Real midy() const { return center().y(); }
    Real midz() const { return center().z(); }
    Real xsize() const { return size().x(); }
    Real ysize() const { return size().y(); }
    Real zsize() const { return size().z(); }
    Real xradius() const { return xsize() / 2; }
    Real yradius() const { return ysize() / 2; }
    Real zradius() const { return zsize() / 2; }
    /// Half the diagonal.
    Real radius() const { return size().magnitude() / 2; }
    /// The shortest side. The depth of a flat box does not count.
    Real minsize() const;
    Real maxsize() const;
    bool isFlat() const { return zsize() < 1.5f * MINSIZE; }
    cVector randomVector() const;

    /// Each face moved inward by the margin, at most to the middle.
    cRealBox3 innerBox(Real margin) const;
    cRealBox3 outerBox(Real margin) const { return innerBox(-margin); }

    /// A point on the surface is not inside.
    BOOL inside(const cVector& point) const { return outcode(point) == BOX_INSIDE; }
    int outcode(const cVector& point) const;
    /// 0 for a point inside.
    Real distanceTo(const cVector& point) const;
    Real distanceToOutcode(const cVector& point, int& pointoutcode) const;
    Real maxDistanceToCorner(const cVector& point) const;
    cVector closestSurfacePoint(const cVector& point) const;
    /// The unit vector that leads most directly away from the box, or out of it.
    cVector escapeVector(const cVector& point) const;
    /// Reverses each part of the velocity that heads into the box through a face of the outcode.
    void reflect(cVector& velocity, int faces) const;

    // These bring a point back into the box, and return the faces that it met.
    int clamp(cVector& point) const;
    /// Also takes away the part of the velocity that leads out.
    int clamp(cVector& point, cVector& velocity) const;
    int wrap(cVector& point) const;
    /// Also counts the x and y faces within `radius`, and gives the places beyond them where a
    /// ball of that radius shows again. A ghost that is not needed is the point itself.
    int wrap(cVector& point, cVector& xghost, cVector& yghost, cVector& xyghost, Real radius) const;
    /// Moves the point on by velocity * dt, bouncing off the faces.
    int addBounce(cVector& point, cVector& velocity, Real bounciness, Real dt = 1) const;

    /// Draws the twelve edges, or the four of a flat box.
    void draw(cGraphics* pgraphics, int drawflags = 0) const;

    bool operator==(const cRealBox3&) const = default;
    /// Scales the box about its centre.
    friend cRealBox3 operator*(Real factor, const cRealBox3& box) {
        return {box.center(), factor * box.xsize(), factor * box.ysize(),
                box.isFlat() ? 0 : factor * box.zsize()};
    }

private:
    cVector _locorner;
    cVector _hicorner;
};

using cRealBox = cRealBox3;

/// A box that starts flat, in the xy plane.
class cRealBox2 : public cRealBox3 {
public:
    cRealBox2(Real xsize = 4, Real ysize = 3) : cRealBox3(xsize, ysize) {}
    cRealBox2(const cVector2& locorner, const cVector2& hicorner) : cRealBox3(locorner, hicorner) {}
    cRealBox2(const cVector2& center, Real xsize, Real ysize) : cRealBox3(center, xsize, ysize) {}
    cRealBox2(const cVector2& center, Real edge) : cRealBox3(center, edge, edge) {}
    cRealBox2(Real lox, Real loy, Real hix, Real hiy) : cRealBox3({lox, loy}, cVector(hix, hiy)) {}
    cRealBox2(const cRealBox3& box) : cRealBox2(box.locorner(), box.hicorner()) {}
};

CArchive& operator<<(CArchive& ar, const cRealBox3& box);
CArchive& operator>>(CArchive& ar, cRealBox3& box);

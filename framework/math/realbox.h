// Axis-aligned boxes, such as the world's border and the region in which a critter may move.
#pragma once

#include "framework/math/vector.h"

#include <concepts>

// An outcode has a bit for each face of a box that a point is on or beyond.
/// An outcode says where a point is in relation to a box. It has one of these bits for each face
/// that the point is on or beyond, and is BOX_INSIDE if there is none. Test it with `&`, as in
/// `outcode & BOX_LOY` for the bottom face.
inline constexpr int BOX_INSIDE = 0, BOX_LOX = 1, BOX_HIX = 2, BOX_LOY = 4, BOX_HIY = 8,
                     BOX_LOZ = 16, BOX_HIZ = 32;
inline constexpr int BOX_X = 3, BOX_Y = 12, BOX_Z = 48, BOX_ALL = 15;
inline constexpr int BOX_HIY_LOX = 9, BOX_HIY_HIX = 10, BOX_LOY_LOX = 5, BOX_LOY_HIX = 6;
inline constexpr int BOX_INVALIDCODE = -1, BOX_INVALIDOUTCODE = -1;

enum BOXSIDE { LOX, HIX, LOY, HIY, LOZ, HIZ };

class cGraphics;

/// An axis-aligned box, also called cRealBox. Its corners may be given in any order. A side of
/// length 0 is made MINSIZE long.
class cRealBox3 {
public:
    static constexpr Real MINSIZE = 0.001f;

    /// Makes a box of these sizes, centred on the origin. A `zsize` of 0 makes it 2D.
    cRealBox3(Real xsize = 4, Real ysize = 3, Real zsize = 0) { set(xsize, ysize, zsize); }
    /// Makes a box from two opposite corners.
    cRealBox3(const cVector& locorner, const cVector& hicorner) { set(locorner, hicorner); }
    /// Makes a box of these sizes, centred on `center`. A `zsize` of 0 makes it 2D.
    cRealBox3(const cVector& center, Real xsize, Real ysize, Real zsize = 0) {
        set(center, xsize, ysize, zsize);
    }
    /// Copies the box that `pbox` points to. Null is an error.
    template <std::derived_from<cRealBox3> Box> cRealBox3(const Box* pbox) : cRealBox3(at(pbox)) {}
    /// Makes a cube centred on `center`, whose sides are `edge` long.
    cRealBox3(const cVector& center, Real edge) { set(center, edge, edge, edge); }

    /// Gives the box these sizes, and centres it on the origin.
    void set(Real xsize, Real ysize, Real zsize = 0) { set(cVector(), xsize, ysize, zsize); }
    /// Sets the box from two opposite corners.
    void set(const cVector& locorner, const cVector& hicorner);
    /// Gives the box these sizes, and centres it on `center`.
    void set(const cVector& center, Real xsize, Real ysize, Real zsize = 0);
    /// Makes the box reach from `lo` to `hi` along y. Its x and z do not change.
    void setYRange(Real lo, Real hi) { set({lox(), lo, loz()}, {hix(), hi, hiz()}); }
    /// Makes the box reach from `lo` to `hi` along z. Its x and y do not change.
    void setZRange(Real lo, Real hi) { set({lox(), loy(), lo}, {hix(), hiy(), hi}); }

    /// The corner with the lowest x, y and z.
    const cVector& locorner() const { return _locorner; }
    /// The corner with the highest x, y and z.
    const cVector& hicorner() const { return _hicorner; }
    /// The point in the middle of the box.
    cVector center() const { return 0.5f * (_locorner + _hicorner); }
    /// The box's width, height and depth, as the x, y and z of a vector.
    cVector size() const { return _hicorner - _locorner; }
    /// Returns one of the eight corners, numbered 0 (locorner) to 7 (hicorner). Add 4 to the index
    /// for the high x, 2 for the high y, and 1 for the high z.
    cVector corner(int index) const;
    Real lox() const { return _locorner.x(); }   ///< The lowest x: the left side.
    Real loy() const { return _locorner.y(); }   ///< The lowest y: the bottom.
    Real loz() const { return _locorner.z(); }   ///< The lowest z: the back.
    Real hix() const { return _hicorner.x(); }   ///< The highest x: the right side.
    Real hiy() const { return _hicorner.y(); }   ///< The highest y: the top.
    Real hiz() const { return _hicorner.z(); }   ///< The highest z: the front.
    Real midx() const { return center().x(); }   ///< The x of the box's centre.
    Real midy() const { return center().y(); }   ///< The y of the box's centre.
    Real midz() const { return center().z(); }   ///< The z of the box's centre.
    Real xsize() const { return size().x(); }    ///< The box's width, along x.
    Real ysize() const { return size().y(); }    ///< The box's height, along y.
    Real zsize() const { return size().z(); }    ///< The box's depth, along z.
    Real xradius() const { return xsize() / 2; } ///< Half the box's width.
    Real yradius() const { return ysize() / 2; } ///< Half the box's height.
    Real zradius() const { return zsize() / 2; } ///< Half the box's depth.
    /// The distance from the box's centre to a corner, which is half its diagonal.
    Real radius() const { return size().magnitude() / 2; }
    /// The length of the shortest side. The depth of a 2D box does not count.
    Real minsize() const;
    /// The length of the longest side.
    Real maxsize() const;
    /// Whether the box is 2D: its depth along z is practically 0.
    bool isFlat() const { return zsize() < 1.5f * MINSIZE; }
    /// Returns a random point in the box. It uses the game's randomizer.
    cVector randomVector() const;

    /// Returns a smaller copy, with each face moved inward by `margin`, but not past the middle.
    cRealBox3 innerBox(Real margin) const;
    /// Returns a larger copy, with each face moved outward by `margin`.
    cRealBox3 outerBox(Real margin) const { return innerBox(-margin); }

    /// Whether the point is inside the box. A point on the surface is not inside.
    BOOL inside(const cVector& point) const { return outcode(point) == BOX_INSIDE; }
    /// Returns the point's outcode: a BOX_ bit, such as BOX_LOX, for each face that the point is on
    /// or beyond. It is BOX_INSIDE, which is 0, for a point inside.
    int outcode(const cVector& point) const;
    /// Whether `code` has exactly one BOX_ bit, and so means a face, and not an edge, a corner or
    /// the inside.
    static BOOL isFaceOutcode(int code) {
        return code > 0 && code <= BOX_HIZ && (code & (code - 1)) == 0;
    }
    /// The distance from the point to the nearest part of the box. It is 0 for a point inside.
    Real distanceTo(const cVector& point) const;
    /// Returns the distance from the point to the box, or 0 inside it. It also sets `pointoutcode`
    /// to the BOX_ bits of the faces that the point is on or beyond.
    Real distanceToOutcode(const cVector& point, int& pointoutcode) const;
    /// The distance from the point to the box's farthest corner.
    Real maxDistanceToCorner(const cVector& point) const;
    /// Returns the nearest point on the box's surface, whether `point` is inside or outside.
    cVector closestSurfacePoint(const cVector& point) const;
    /// Returns where to put back a point that has moved into or through the box: `newpos`, moved
    /// onto the faces that it came from. The outcodes are what outcode() gives for the two
    /// positions. If the point came from beyond an edge or corner, is still outside, and
    /// `crossedwall` is FALSE, the faces of `newoutcode` are used instead.
    cVector closestSurfacePoint(const cVector& oldpos, int oldoutcode, const cVector& newpos,
                                int newoutcode, BOOL crossedwall) const;
    /// Returns the unit vector that leads from `point` most directly away from the box, or out of
    /// it if the point is inside.
    cVector escapeVector(const cVector& point) const;
    /// Returns the unit vector that leads to `point` from the faces whose BOX_ bits are in `faces`.
    /// These need not be the faces that the point is beyond.
    cVector escapeVector(const cVector& point, int faces) const;
    /// Bounces a velocity off the outside of the box. It reverses each component that heads inward
    /// through a face whose BOX_ bit is in `faces`.
    void reflect(cVector& velocity, int faces) const;

    /// Moves a point that is outside the box to the nearest point on its surface. Returns the BOX_
    /// bits of the faces that it was beyond, or BOX_INSIDE.
    int clamp(cVector& point) const;
    /// Moves a point that is outside the box onto its surface, and zeroes each component of the
    /// velocity that leads out there. Returns the BOX_ bits of the faces that it was beyond.
    int clamp(cVector& point, cVector& velocity) const;
    /// Brings a point that has left the box back in through the opposite face. Returns the BOX_
    /// bits of the faces that it was on or beyond, or BOX_INSIDE.
    int wrap(cVector& point) const;
    /// Brings a point that has left the box back in through the opposite face. A ball of this
    /// radius that overlaps an x or y face also shows at the opposite one: the ghosts are set to
    /// the centres of those copies, or to the point itself where no copy is needed. Returns the
    /// BOX_ bits of the faces that the point crossed or the ball overlaps.
    int wrap(cVector& point, cVector& xghost, cVector& yghost, cVector& xyghost, Real radius) const;
    /// Moves the point by `velocity * dt`, bouncing it off the inside of the box. A `bounciness` of
    /// 1 loses no speed. Returns the BOX_ bits of the faces that it hit, or BOX_INSIDE.
    int addBounce(cVector& point, cVector& velocity, Real bounciness, Real dt = 1) const;

    /// Draws the box's twelve edges, or the four edges of a 2D box.
    void draw(cGraphics* pgraphics, int drawflags = 0) const;

    /// Whether the corners are exactly equal, with no allowance for rounding.
    bool operator==(const cRealBox3&) const = default;
    /// Returns a copy of the box, scaled about its centre.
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

/// A 2D box: a cRealBox3 that starts as a rectangle in the xy plane, with no depth.
class cRealBox2 : public cRealBox3 {
public:
    /// Makes a rectangle of these sizes, centred on the origin.
    cRealBox2(Real xsize = 4, Real ysize = 3) : cRealBox3(xsize, ysize) {}
    /// Makes a rectangle from two opposite corners.
    cRealBox2(const cVector2& locorner, const cVector2& hicorner) : cRealBox3(locorner, hicorner) {}
    /// Makes a rectangle of these sizes, centred on `center`.
    cRealBox2(const cVector2& center, Real xsize, Real ysize) : cRealBox3(center, xsize, ysize) {}
    /// Makes a square centred on `center`, whose sides are `edge` long.
    cRealBox2(const cVector2& center, Real edge) : cRealBox3(center, edge, edge) {}
    /// Makes a rectangle from its left, bottom, right and top edges.
    cRealBox2(Real lox, Real loy, Real hix, Real hiy) : cRealBox3({lox, loy}, cVector(hix, hiy)) {}
    /// Makes a rectangle with the x and y ranges of a 3D box. The depth is dropped.
    cRealBox2(const cRealBox3& box) : cRealBox2(box.locorner(), box.hicorner()) {}
};

CArchive& operator<<(CArchive& ar, const cRealBox3& box);
CArchive& operator>>(CArchive& ar, cRealBox3& box);
/// Lets POP_FIELDS list a field of type cRealBox. A game does not call it.
void visitField(pop::FieldVisitor& visitor, cRealBox3& box);

#pragma once

#include "framework/core/sprite.h"

#include <vector>

/// A sprite that is a polygon in a 2D view, and a prism in a 3D one. List its vertices
/// counterclockwise.
class cPolygon : public cSprite {
    DECLARE_SERIAL(cPolygon)
public:
    static constexpr int MF_COLOR = cColorStyle::MF_COLOR, MF_FILLING = cColorStyle::MF_FILLING,
                         MF_LINEWIDTH = cColorStyle::MF_LINEWIDTH, MF_DOTS = 256,
                         MF_VERTCOUNT = 512;

    /// Makes a polygon with no vertices.
    cPolygon();
    /// Makes a regular polygon of radius 1, with its first vertex on +x. `cPolygon(3)` is a
    /// triangle.
    cPolygon(int vertcount);
    /// Makes a polygon from a copy of the vertices, centred on the origin. It takes ownership of
    /// the style, and deletes it later. Null gives the default style.
    cPolygon(int vertcount, const cVector* pverts, cColorStyle* pcolorstyle = nullptr);
    /// Makes a polygon from a copy of the vertices, centred on the origin, as in
    /// `cPolygon({{4, 0}, {0, 1}, {0, -1}})`.
    explicit cPolygon(const std::vector<cVector>& vertices);
    /// Copies another polygon. It does not take ownership of that one.
    explicit cPolygon(cPolygon* ppolygon) : cPolygon() { cPolygon::copy(ppolygon); }
    /// Makes an independent copy of another polygon.
    cPolygon(const cPolygon& other) : cPolygon(const_cast<cPolygon*>(&other)) {}
    /// Makes this polygon an independent copy of another.
    cPolygon& operator=(const cPolygon& other);
    void copy(cSprite* psprite) override;

    /// The number of vertices.
    int vertCount() const { return static_cast<int>(_vertices.size()); }
    /// Returns a reference to a vertex, numbered from 0. Assigning to it changes the shape at once.
    cVector& getVertex(int index) { return _vertices[pop::checkedIndex(index, _vertices.size())]; }
    /// Returns all the vertices. The span is valid until the number of vertices changes.
    std::span<const cVector> vertices() const { return _vertices; }
    /// Whether the polygon is convex: none of its corners points inward.
    BOOL convex() const;
    /// Sets a vertex. An index past the end adds vertices. It does not update the centre or the
    /// radius, so call fixCenterAndRadius or setRadius when you have finished.
    void setVertex(int index, const cVector& vertex);
    /// Adds a vertex after the last one. It does not update the centre or the radius, so call
    /// fixCenterAndRadius or setRadius when you have finished.
    void addVertex(const cVector& vertex) { _vertices.push_back(vertex); }
    /// Sets the number of vertices; new ones are at the origin. It does not update the centre or
    /// the radius, so call fixCenterAndRadius or setRadius when you have finished.
    void setSize(int vertcount);
    /// Shifts the vertices so that their average is at the origin, and sets the radius to the
    /// distance of the farthest one.
    void fixCenterAndRadius();
    /// Calls fixCenterAndRadius, and then scales the vertices to this radius. As in the book, a
    /// radius of 0 leaves the size unchanged.
    void setRadius(Real radius) override;

    /// Makes it a regular polygon, whose first vertex is `initangle` radians counterclockwise from
    /// +x.
    void setRegularPolygon(int vertcount, const cVector& center = {}, Real radius = 1,
                           Real initangle = 0);
    /// Makes it a star. The inner corners are at `dentpercent` times the radius, so pass a fraction
    /// such as 0.5, and not a percentage.
    void setStarPolygon(int pointcount, Real dentpercent, const cVector& center = {},
                        Real radius = 1, Real initangle = 0);
    /// Makes it a regular polygon of radius 1, with a random number of vertices from `mincount` to
    /// `maxcount`.
    void setRandomRegularPolygon(int mincount, int maxcount);
    /// Makes it a star of radius 1, with a random number of points from `mincount` to `maxcount`.
    void setRandomStarPolygon(int mincount, int maxcount);
    /// Makes it an irregular shape like an asteroid, with a random number of vertices from
    /// `mincount` to `maxcount`. `spikiness` is from 0, which is round, to 1.
    void setRandomAsteroidPolygon(int mincount = 5, int maxcount = 30, Real spikiness = 0.3f);
    /// Makes it a regular polygon with `updown` more vertices, or fewer if that is negative. It
    /// keeps at least 2.
    void changeVertexcount(int updown);

    /// Whether a dot is drawn on each vertex.
    BOOL dotted() const { return _dotted; }
    /// TRUE draws a dot on each vertex. The default is FALSE.
    void setDotted(BOOL dotted) { _dotted = dotted; }
    /// The radius of the dots on the vertices, as a fraction of the polygon's radius.
    Real dotRadiusWeight() const { return _dotradiusweight; }
    /// Sets the radius of the dots on the vertices, as a fraction of the polygon's radius. The
    /// default is 0.05.
    void setDotRadiusWeight(Real fractionofradius) { _dotradiusweight = fractionofradius; }
    /// The colours of the dots on the vertices. It is never null; the default is yellow.
    cColorStyle* pdotcolorstyle();
    /// Sets the colours of the dots on the vertices. The polygon takes ownership of the style, and
    /// deletes it later.
    void setDotColorStyle(cColorStyle* pcolorstyle);

    void imagedraw(cGraphics* pgraphics, int drawflags) override;
    void mutate(int mutationflags, Real strength) override;
    void Serialize(CArchive& ar) override;

protected:
    std::vector<cVector> _vertices;
    BOOL _dotted = FALSE;
    Real _dotradiusweight = 0.05f;
    pop::Owned<cColorStyle> _pdotcolorstyle; ///< made when it is first needed
};

/// A polygon with enough sides to look round.
class cSpriteCircle : public cPolygon {
    DECLARE_SERIAL(cSpriteCircle)
public:
    static inline int CIRCLESLICES = 16;

    cSpriteCircle() : cPolygon(CIRCLESLICES) {}
    void mutate(int mutationflags, Real strength) override {
        cPolygon::mutate(mutationflags & ~MF_VERTCOUNT, strength);
    }
};

/// A rectangular polygon, centred on the origin. By default it has no thickness in 3D.
class cSpriteRectangle : public cPolygon {
    DECLARE_SERIAL(cSpriteRectangle)
public:
    /// Makes a rectangle from its left, bottom, right and top edges. Only its size is kept, since
    /// it is then centred on the origin.
    explicit cSpriteRectangle(Real lox = -0.5f, Real loy = -0.5f, Real hix = 0.5f, Real hiy = 0.5f)
        : cPolygon({{lox, loy}, {hix, loy}, {hix, hiy}, {lox, hiy}}) {
        _prismdz = 0;
    }
};

#pragma once

#include "framework/core/sprite.h"

#include <vector>

/// A flat shape in 2D, and a prism in 3D. List its vertices counterclockwise.
class cPolygon : public cSprite {
    DECLARE_SERIAL(cPolygon)
public:
    static constexpr int MF_COLOR = cColorStyle::MF_COLOR, MF_FILLING = cColorStyle::MF_FILLING,
                         MF_LINEWIDTH = cColorStyle::MF_LINEWIDTH, MF_DOTS = 256,
                         MF_VERTCOUNT = 512;

    /// With no vertices.
    cPolygon();
    /// Regular, of radius 1, with its first vertex on +x.
    cPolygon(int vertcount);
    /// Copies the vertices and recentres them. It adopts the style.
    cPolygon(int vertcount, const cVector* pverts, cColorStyle* pcolorstyle = nullptr);
    /// Copies the vertices and recentres them, as in `cPolygon({{4, 0}, {0, 1}, {0, -1}})`.
    explicit cPolygon(const std::vector<cVector>& vertices);
    /// Copies another, which it does not adopt.
    explicit cPolygon(cPolygon* ppolygon) : cPolygon() { cPolygon::copy(ppolygon); }
    /// The copy shares nothing.
    cPolygon(const cPolygon& other) : cPolygon(const_cast<cPolygon*>(&other)) {}
    cPolygon& operator=(const cPolygon& other); ///< the copy shares nothing
    void copy(cSprite* psprite) override;

    /// How many corners it has.
    int vertCount() const { return static_cast<int>(_vertices.size()); }
    /// A change made through it shows at once.
    cVector& getVertex(int index) { return _vertices[pop::checkedIndex(index, _vertices.size())]; }
    /// It lasts until the count changes.
    std::span<const cVector> vertices() const { return _vertices; }
    BOOL convex() const; ///< whether it has no dent
    // These three leave the centre and radius as they were. Call fixCenterAndRadius or setRadius
    // next.
    void setVertex(int index, const cVector& vertex); ///< an index past the end adds vertices
    void addVertex(const cVector& vertex) { _vertices.push_back(vertex); } ///< after the last
    void setSize(int vertcount); ///< new vertices are at the origin
    /// Moves the mean of the vertices to the origin, and takes the farthest as the radius.
    void fixCenterAndRadius();
    /// Calls fixCenterAndRadius, and then scales the vertices. As in the book, 0 scales nothing.
    void setRadius(Real radius) override;

    /// Its first vertex is `initangle` round from +x.
    void setRegularPolygon(int vertcount, const cVector& center = {}, Real radius = 1,
                           Real initangle = 0);
    /// The dents between the points are at `dentpercent` times the radius.
    void setStarPolygon(int pointcount, Real dentpercent, const cVector& center = {},
                        Real radius = 1, Real initangle = 0);
    /// Of radius 1, with a count of corners in the range.
    void setRandomRegularPolygon(int mincount, int maxcount);
    /// Of radius 1, with a count of points in the range.
    void setRandomStarPolygon(int mincount, int maxcount);
    /// A lumpy one. Spikiness is from 0 to 1.
    void setRandomAsteroidPolygon(int mincount = 5, int maxcount = 30, Real spikiness = 0.3f);
    /// Makes it regular, with this many more vertices, and never fewer than 2.
    void changeVertexcount(int updown);

    BOOL dotted() const { return _dotted; } ///< whether its vertices have dots
    /// Draws a dot on each vertex.
    void setDotted(BOOL dotted) { _dotted = dotted; }
    Real dotRadiusWeight() const { return _dotradiusweight; } ///< a dot's size
    /// It starts at 0.05.
    void setDotRadiusWeight(Real fractionofradius) { _dotradiusweight = fractionofradius; }
    cColorStyle* pdotcolorstyle(); ///< never null
    /// Adopts the style.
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

/// It is recentred on the origin, and starts with no depth.
class cSpriteRectangle : public cPolygon {
    DECLARE_SERIAL(cSpriteRectangle)
public:
    /// From its four edges.
    explicit cSpriteRectangle(Real lox = -0.5f, Real loy = -0.5f, Real hix = 0.5f, Real hiy = 0.5f)
        : cPolygon({{lox, loy}, {hix, loy}, {hix, hiy}, {lox, hiy}}) {
        _prismdz = 0;
    }
};

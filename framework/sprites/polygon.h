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
    explicit cPolygon(cPolygon* ppolygon) : cPolygon() { cPolygon::copy(ppolygon); }
    cPolygon(const cPolygon& other) : cPolygon(const_cast<cPolygon*>(&other)) {}
    cPolygon& operator=(const cPolygon& other);
    void copy(cSprite* psprite) override;

    int vertCount() const { return static_cast<int>(_vertices.size()); }
    cVector& getVertex(int index) { return _vertices[pop::checkedIndex(index, _vertices.size())]; }
    std::span<const cVector> vertices() const { return _vertices; }
    BOOL convex() const;
    // These three leave the centre and radius as they were. Call fixCenterAndRadius or setRadius
    // next.
    void setVertex(int index, const cVector& vertex);
    void addVertex(const cVector& vertex) { _vertices.push_back(vertex); }
    void setSize(int vertcount);
    /// Moves the mean of the vertices to the origin, and takes the farthest as the radius.
    void fixCenterAndRadius();
    void setRadius(Real radius) override;

    void setRegularPolygon(int vertcount, const cVector& center = {}, Real radius = 1,
                           Real initangle = 0);
    /// The dents between the points are at `dentpercent` times the radius.
    void setStarPolygon(int pointcount, Real dentpercent, const cVector& center = {},
                        Real radius = 1, Real initangle = 0);
    void setRandomRegularPolygon(int mincount, int maxcount);
    void setRandomStarPolygon(int mincount, int maxcount);
    void setRandomAsteroidPolygon(int mincount = 5, int maxcount = 30, Real spikiness = 0.3f);
    /// Makes it regular, with this many more vertices, and never fewer than 2.
    void changeVertexcount(int updown);

    BOOL dotted() const { return _dotted; }
    /// Draws a dot on each vertex.
    void setDotted(BOOL dotted) { _dotted = dotted; }
    Real dotRadiusWeight() const { return _dotradiusweight; }
    void setDotRadiusWeight(Real fractionofradius) { _dotradiusweight = fractionofradius; }
    cColorStyle* pdotcolorstyle();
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
    explicit cSpriteRectangle(Real lox = -0.5f, Real loy = -0.5f, Real hix = 0.5f, Real hiy = 0.5f)
        : cPolygon({{lox, loy}, {hix, loy}, {hix, hiy}, {lox, hiy}}) {
        _prismdz = 0;
    }
};

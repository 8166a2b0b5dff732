// What sprites and games draw with. It only writes a list, so it needs no window and no OpenGL.
#pragma once

#include "framework/base/cstring.h"
#include "framework/graphics/colorstyle.h"
#include "framework/math/matrix.h"
#include "framework/math/realbox.h"

#include <optional>
#include <span>
#include <vector>

class cLightingModel;
class CPopView;
class cPolygon;
class cSpriteIcon;

namespace pop {

class GraphicsAccess;
class MatrixScope;
class ShapeRecorder;
struct DrawList;
struct Image;
struct Shape;

/// Stars and two colours of cloud, all round the world and infinitely far away.
struct Sky {
    COLORREF space = palette::night;
    COLORREF firstCloud = palette::indigo;
    COLORREF secondCloud = palette::pink;
    bool starry = true;
};

} // namespace pop

inline constexpr int DF_STANDARD = 0, DF_FOCUS = 1, DF_WIREFRAME = 8, DF_FULL_BACKGROUND = 16,
                     DF_SIMPLIFIED_BACKGROUND = 32, DF_DRAWING_SKYBOX = 64;

/// In 2D, what is drawn later is on top. In 3D, what is nearer is.
class cGraphics : public pop::Managed {
    DECLARE_SERIAL(cGraphics)
public:
    cGraphics();
    ~cGraphics() override;

    virtual BOOL is3D() { return FALSE; } ///< whether it draws depth and light

    // Each shape is placed by the current matrix.
    /// In the style's line colour.
    void drawline(const cVector& from, const cVector& to, const cColorStyle* pcolorstyle);
    /// A flat disc, parallel to the xy plane.
    void drawcircle(const cVector& center, Real radius, const cColorStyle* pcolorstyle,
                    int drawflags = 0);
    /// Any four corners, in order round it.
    void drawrectangle(const cVector& corner0, const cVector& corner1, const cVector& corner2,
                       const cVector& corner3, const cColorStyle* pcolorstyle, int drawflags = 0);
    /// Along the axes, at the first corner's z.
    void drawXYrectangle(const cVector& locorner, const cVector& hicorner,
                         const cColorStyle* pcolorstyle, int drawflags = 0);
    /// With its own colours, depth and dots.
    void drawpolygon(cPolygon* ppolygon, int drawflags = 0);
    /// The same as drawpolygon.
    void drawstarpolygon(cPolygon* ppolygon, int drawflags = 0) {
        drawpolygon(ppolygon, drawflags);
    }
    void drawbitmap(cSpriteIcon* picon, int drawflags = 0); ///< the icon's picture, at its size
    /// A polygon round the origin. In 3D it is a lit prism, `depth` deep and centred on z = 0.
    void drawprism(std::span<const cVector> outline, Real depth, const cColorStyle* pcolorstyle,
                   int drawflags = 0);
    /// The twelve edges of a box, or the four of a flat one.
    void drawbox(const cRealBox& box, const cColorStyle* pcolorstyle);
    /// A solid box of one colour. In 2D it is a rectangle.
    void drawblock(const cRealBox& box, COLORREF color, int drawflags = 0);
    /// A soft ball of light.
    void drawglow(const cVector& center, Real radius, COLORREF color, Real brightness = 1);
    /// It goes behind everything, whenever it is called.
    void drawsky(const pop::Sky& sky = {});
    /// The place is in pixels from the view's top left.
    void drawtext(const CString& text, int pixx = 100, int pixy = 100);

    /// Remembers the current matrix. Give each push its pop.
    void pushMatrix() { _matrixstack.push_back(_matrix); }
    void popMatrix(); ///< goes back to the matrix of the last push
    /// Applies the matrix to the next shapes, before the current one.
    void multMatrix(const cMatrix& matrix) { _matrix *= matrix; }
    /// Shifts the next shapes.
    void translate(const cVector& offset) { multMatrix(cMatrix::translation(offset)); }
    /// Sets where the next shapes go in the world. The viewer's matrices are kept apart from this.
    void loadMatrix(const cMatrix& matrix) { _matrix = matrix; }
    void loadIdentity() { loadMatrix({}); } ///< the next shapes are in the world's own frame
    /// Takes any turn out of the current matrix, and keeps its place and scale.
    void dropRotation();
    const cMatrix& matrix() const { return _matrix; } ///< from the next shapes' frame to the world

    /// Where the viewer is in this frame.
    cVector eyePosition() const;
    /// For the whole frame. The viewer sets it.
    void setViewMatrix(const cMatrix& worldtoeye);
    /// For the whole frame. The viewer sets it.
    void setProjectionMatrix(const cMatrix& eyetoclip);
    /// Cuts the next shapes off outside the box's x and y range, until it is given nullopt.
    void setClipBox(const std::optional<cRealBox>& box) { _clipbox = box; }
    /// For the shapes of glshapes.h. A sprite starts its imagedraw with its own fill colour.
    void setMaterialColor(COLORREF color, Real alpha = 1);
    void enableLighting(BOOL on) { _lighting = on; } ///< for the next shapes
    /// For the whole frame. Shadows, if the model has them, fall inside the box.
    void installLightingModel(const cLightingModel* plightingmodel, const cRealBox& shadowbox = {});
    void setClearColor(COLORREF color); ///< what shows where nothing is drawn

    /// How far this frame is from the previous tick (0) to the latest one (1).
    Real blend() const { return _blend; }

    // These ask its view, and work as CPopView's do.
    /// The pixel that shows a point.
    void vectorToPixel(const cVector& point, int& pixx, int& pixy, Real& depth);
    /// The point at height z that a pixel shows.
    cVector pixelToVector(int pixx, int pixy, Real z = 0);
    COLORREF sniff(const cVector& point); ///< the colour that shows at a point

private:
    friend class CPopView;
    friend class pop::GraphicsAccess;
    friend class pop::MatrixScope;
    friend class pop::ShapeRecorder;

    void beginFrame(CPoint corner, CPoint size, Real blend);
    pop::DrawList& endFrame();     ///< the list lasts until the next frame begins
    static cGraphics*& pdrawing(); ///< where glshapes.h draws, since its functions are not told
    std::string drawerName() const;
    void warnOfExtraPush() const;
    pop::Shape& addPicture(const std::shared_ptr<const pop::Image>& picture, CPoint tiles,
                           Real alpha, int drawflags);
    pop::Shape& addShape(const cMatrix& placement, const cColorStyle& style, int drawflags);

    CPopView* _pview = nullptr; ///< which owns it
    std::unique_ptr<pop::DrawList> _plist;
    cMatrix _matrix;
    std::vector<cMatrix> _matrixstack;
    std::size_t _stackfloor = 0; ///< what is below it was pushed by others
    std::optional<cRealBox> _clipbox;
    cColorStyle _material{TRUE, FALSE};
    bool _lighting = true;
    bool _mirrored = false;   ///< whether a flipped sprite is being drawn
    bool _usesLayers = false; ///< whether any shape of this frame may need sorting
    Real _blend = 1;
};

/// The book's name for a 2D view. It does not use MFC.
class cGraphicsMFC : public cGraphics {
    DECLARE_SERIAL(cGraphicsMFC)
};

/// The book's name for a 3D view.
class cGraphicsOpenGL : public cGraphics {
    DECLARE_SERIAL(cGraphicsOpenGL)
public:
    BOOL is3D() override { return TRUE; }
};

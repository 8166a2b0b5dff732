// The drawing interface of sprites and games. It only records a list of shapes, so it needs no
// window and no OpenGL.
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

/// Draws shapes in a view. Each shape is placed by the current matrix. In 2D, a shape that is drawn
/// later is on top. In 3D, a nearer shape hides a farther one.
class cGraphics : public pop::Managed {
    DECLARE_SERIAL(cGraphics)
public:
    cGraphics();
    ~cGraphics() override;

    /// Whether the view is 3D, with depth and lighting.
    virtual BOOL is3D() { return FALSE; }

    /// Draws a line between two points, in the style's line colour.
    void drawline(const cVector& from, const cVector& to, const cColorStyle* pcolorstyle);
    /// Draws a disc that is parallel to the xy plane.
    void drawcircle(const cVector& center, Real radius, const cColorStyle* pcolorstyle,
                    int drawflags = 0);
    /// Draws a four-sided shape from any four corners, given in order round its edge.
    void drawrectangle(const cVector& corner0, const cVector& corner1, const cVector& corner2,
                       const cVector& corner3, const cColorStyle* pcolorstyle, int drawflags = 0);
    /// Draws a rectangle whose sides are parallel to the x and y axes, at the z of `locorner`.
    void drawXYrectangle(const cVector& locorner, const cVector& hicorner,
                         const cColorStyle* pcolorstyle, int drawflags = 0);
    /// Draws a polygon, with its own colours, thickness and vertex dots.
    void drawpolygon(cPolygon* ppolygon, int drawflags = 0);
    /// Draws a star-shaped polygon. It only calls drawpolygon, which can draw those too.
    void drawstarpolygon(cPolygon* ppolygon, int drawflags = 0) {
        drawpolygon(ppolygon, drawflags);
    }
    /// Draws an icon's picture, at the icon's size.
    void drawbitmap(cSpriteIcon* picon, int drawflags = 0);
    /// Draws the polygon whose vertices, round the origin, are `outline`. In 3D it is a lit prism,
    /// `depth` units thick and centred on z = 0.
    void drawprism(std::span<const cVector> outline, Real depth, const cColorStyle* pcolorstyle,
                   int drawflags = 0);
    /// Draws the twelve edges of a box, or the four edges of a 2D box. For a solid box, use
    /// drawblock.
    void drawbox(const cRealBox& box, const cColorStyle* pcolorstyle);
    /// Draws a solid box of one colour. In 2D it is a rectangle.
    void drawblock(const cRealBox& box, COLORREF color, int drawflags = 0);
    /// Draws a soft ball of light.
    void drawglow(const cVector& center, Real radius, COLORREF color, Real brightness = 1);
    /// Draws a sky of stars and clouds. It is behind everything else, even if it is drawn last.
    void drawsky(const pop::Sky& sky = {});
    /// Draws text at a position in pixels from the view's top left. To choose its size and colour,
    /// use pop::Hud::text in drawHud.
    void drawtext(const CString& text, int pixx = 100, int pixy = 100);

    /// Saves the current matrix on a stack. Match each call with a call of popMatrix.
    void pushMatrix() { _matrixstack.push_back(_matrix); }
    /// Restores the matrix that the last pushMatrix saved.
    void popMatrix();
    /// Multiplies the current matrix by `matrix`. Shapes that are drawn afterward are transformed
    /// by `matrix` first, and then by the old current matrix.
    void multMatrix(const cMatrix& matrix) { _matrix *= matrix; }
    /// Moves the shapes that are drawn afterward by `offset`, along the current matrix's axes.
    void translate(const cVector& offset) { multMatrix(cMatrix::translation(offset)); }
    /// Replaces the current matrix, which places shapes in the world. The viewer's matrices are
    /// separate, and do not change.
    void loadMatrix(const cMatrix& matrix) { _matrix = matrix; }
    /// Resets the current matrix, so that shapes are drawn in world coordinates.
    void loadIdentity() { loadMatrix({}); }
    /// Removes any rotation from the current matrix, and keeps its position and scale.
    void dropRotation();
    /// The current matrix, which transforms the shapes that are drawn next into world coordinates.
    const cMatrix& matrix() const { return _matrix; }

    /// The viewer's position in the world, in the frame that is being drawn.
    cVector eyePosition() const;
    /// Sets the view matrix for the whole frame. The viewer calls it, so a game need not.
    void setViewMatrix(const cMatrix& worldtoeye);
    /// Sets the projection matrix for the whole frame. The viewer calls it, so a game need not.
    void setProjectionMatrix(const cMatrix& eyetoclip);
    /// Clips the shapes that are drawn afterward to the box's x and y range. std::nullopt turns
    /// clipping off.
    void setClipBox(const std::optional<cRealBox>& box) { _clipbox = box; }
    /// Sets the colour of glutSolidSphere and the other glut shapes. When a sprite's imagedraw
    /// begins, it is the sprite's fill colour.
    void setMaterialColor(COLORREF color, Real alpha = 1);
    /// Turns lighting on or off for the shapes that are drawn afterward.
    void enableLighting(BOOL on) { _lighting = on; }
    /// Sets the lights for the whole frame. If the model has shadows, they fall only inside
    /// `shadowbox`.
    void installLightingModel(const cLightingModel* plightingmodel, const cRealBox& shadowbox = {});
    /// Sets this frame's background colour, which shows wherever nothing is drawn.
    void setClearColor(COLORREF color);

    /// How far this frame is from the previous tick (0) to the latest one (1). Use it to
    /// interpolate between the two.
    Real blend() const { return _blend; }

    /// Finds the pixel, from the view's top left, that shows a point of the world. `depth` is set
    /// to the point's distance ahead of the viewer, as in CPopView::vectorToPixel.
    void vectorToPixel(const cVector& point, int& pixx, int& pixy, Real& depth);
    /// Returns the point of the world, with the given z, that a pixel shows, as
    /// CPopView::pixelToVector does.
    cVector pixelToVector(int pixx, int pixy, Real z = 0);
    /// Returns the unlit colour that the view shows at a point of the world, as CPopView::sniff
    /// does.
    COLORREF sniff(const cVector& point);

private:
    friend class CPopView;
    friend class pop::GraphicsAccess;
    friend class pop::MatrixScope;
    friend class pop::ShapeRecorder;

    void beginFrame(CPoint corner, CPoint size, Real blend);
    pop::DrawList& endFrame(); ///< the list lasts until the next frame begins
    /// The cGraphics that the glut shapes draw on, since they take no such argument.
    static cGraphics*& pdrawing();
    std::string drawerName() const;
    void warnOfExtraPush() const;
    pop::Shape& addPicture(const std::shared_ptr<const pop::Image>& picture, CPoint tiles,
                           Real alpha, int drawflags);
    pop::Shape& addShape(const cMatrix& placement, const cColorStyle& style, int drawflags);

    CPopView* _pview = nullptr; ///< The view that owns this object.
    std::unique_ptr<pop::DrawList> _plist;
    cMatrix _matrix;
    std::vector<cMatrix> _matrixstack;
    /// The stack's entries below this index were pushed by other drawing code.
    std::size_t _stackfloor = 0;
    std::optional<cRealBox> _clipbox;
    cColorStyle _material{TRUE, FALSE};
    bool _lighting = true;
    bool _mirrored = false;   ///< whether a flipped sprite is being drawn
    bool _usesLayers = false; ///< whether any shape of this frame may need sorting
    Real _blend = 1;
};

/// The cGraphics of a 2D view. The name is the book's; it does not use MFC.
class cGraphicsMFC : public cGraphics {
    DECLARE_SERIAL(cGraphicsMFC)
};

/// The cGraphics of a 3D view. The name is the book's.
class cGraphicsOpenGL : public cGraphics {
    DECLARE_SERIAL(cGraphicsOpenGL)
public:
    BOOL is3D() override { return TRUE; }
};

#pragma once

#include "framework/game/game.h"

class CPopDoc;
class OkCamera;

namespace pop {

/// What a view shows at a pixel.
struct Pick {
    cCritter* critter = nullptr; ///< The critter at the pixel, or null if there is none.
    /// The point of the world at the pixel: on the critter, or else on the player's plane.
    cVector point;
};

} // namespace pop

/// One view of a game. It sees the world through its viewer, a critter that acts as its eye, or
/// through an OkCamera. It has no window: it draws to a list, which a window or a screenshot then
/// shows. Its CPopDoc makes and owns it.
class CPopView : public pop::Viewport {
public:
    static constexpr int NO_BACKGROUND = 0, SIMPLIFIED_BACKGROUND = 1, FULL_BACKGROUND = 2;

    /// The document that owns this view. It is never null.
    CPopDoc* GetDocument() const { return &_doc; }
    cGame* pgame() const override;
    /// The cGraphics that the view draws with. It is always 3D while a camera is shown.
    cGraphics* pgraphics() const override;
    bool isOwnView3D() const override { return _pgraphics->is3D(); }
    /// The view's own viewer: the critter that acts as its eye, unless a camera is shown.
    cCritterViewer* pviewpointcritter();
    /// The camera that the view shows, or null while it uses its own viewer.
    OkCamera* pcamera() const;
    /// Shows a camera in this view. The game takes ownership of the camera, and deletes it later.
    /// Null goes back to the view's own viewer.
    void setCamera(OkCamera* pcamera);
    /// The viewer that the picture is taken from now: the view's own, or that of the camera it
    /// shows.
    cCritterViewer* pshownviewer();
    /// The view's number in its document, from 0 to 3.
    int index() const { return _index; }
    int cx() const { return _size.x; } ///< The view's width, in pixels.
    int cy() const { return _size.y; } ///< The view's height, in pixels.
    /// The view's top left corner, in pixels from the top left of the area that the views share.
    CPoint corner() const { return _corner; }

    /// The class that draws for the view's own viewer: cGraphicsMFC for 2D, or cGraphicsOpenGL for
    /// 3D.
    CRuntimeClass* pgraphicsclass() const { return _pgraphics->GetRuntimeClass(); }
    /// Makes the view 2D, with `RUNTIME_CLASS(cGraphicsMFC)`, or 3D, with
    /// `RUNTIME_CLASS(cGraphicsOpenGL)`. A change gives the viewer a cListenerViewerOrtho or a
    /// cListenerViewerFly, so set any listener of your own afterward.
    void setGraphicsClass(CRuntimeClass* pgraphicsclass);
    /// The view's mode, as the View menu shows it: 2D (`flat`), or 3D (`fly` or `ride`).
    pop::ViewMode viewMode();
    /// Makes the view 2D or 3D, and gives its viewer the matching listener, as the View menu does.
    void setViewMode(pop::ViewMode mode);
    /// Resets the viewer, and calls the game's initializeViewpoint to place it again.
    void resetViewpoint();
    /// Makes the view's viewer track or ride this critter, instead of the player. A camera that is
    /// in no avatar's rig follows it too. Null goes back to the player.
    void follow(cCritter* pcritter);
    /// Sets `column` and `row` to the view's place in a split window, from 0 at the top left.
    void paneColRow(int& column, int& row) const {
        column = _index % 2;
        row = _index / 2;
    }
    /// The view's cursor tool, which decides what a click does.
    HCURSOR hcursor() const { return _hcursor; }
    /// Sets the cursor tool, which decides what a click does, such as `CPopApp::_hCursorDragger`.
    void setCursor(HCURSOR hcursor) { _hcursor = hcursor; }
    /// Whether the view draws only the edges of shapes.
    BOOL wireframe() const { return _wireframe; }
    /// TRUE makes the view draw only the edges of shapes. The default is FALSE.
    void setWireframe(BOOL wireframe) { _wireframe = wireframe; }
    /// Returns NO_BACKGROUND, SIMPLIFIED_BACKGROUND or FULL_BACKGROUND.
    int useBackground() const { return _background; }
    /// Chooses NO_BACKGROUND, SIMPLIFIED_BACKGROUND or FULL_BACKGROUND, which is the default.
    void setUseBackground(int background) { _background = background; }
    /// The book's older form of setUseBackground. TRUE chooses FULL_BACKGROUND, and FALSE chooses
    /// SIMPLIFIED_BACKGROUND.
    void setUseBackgroundBitmap(BOOL on) {
        _background = on ? FULL_BACKGROUND : SIMPLIFIED_BACKGROUND;
    }
    /// The book's older form of setUseBackground. TRUE chooses FULL_BACKGROUND, and FALSE changes
    /// nothing.
    void setUseSolidBackground(BOOL on) {
        if (on) _background = FULL_BACKGROUND;
    }
    /// The DF_ flags for the view's background and wireframe settings, which drawWorld is given.
    int drawflags() const;

    // In the methods below, pixels count from the view's top left.
    /// Finds the pixel, from the view's top left, that shows a point of the world. `depth` is set
    /// to the point's distance ahead of the viewer, and is negative for a point behind it.
    void vectorToPixel(const cVector& point, int& pixx, int& pixy, Real& depth);
    /// Returns the line in the world that goes from the viewer through a pixel.
    cLine pixelToSightLine(int pixx, int pixy);
    /// Converts a pixel, from the view's top left, to the point of the world that it shows on the
    /// plane with the given z.
    cVector pixelToVector(int pixx, int pixy, Real z = 0);
    /// Converts a pixel to the point of the world that it shows on the critter's plane, which is
    /// cCritter::plane.
    cVector pixelToCritterPlaneVector(int pixx, int pixy, cCritter* pcritter);
    /// Converts a pixel to the point of the world that it shows on the player's plane. When the
    /// viewer rides the player in a 3D world, it uses a plane that stands ahead of the player
    /// instead.
    cVector pixelToPlayerPlaneVector(int pixx, int pixy);
    /// Finds the visible critter whose shape is on top at a pixel, and the point of the world
    /// there.
    pop::Pick pick(CPoint pixel);
    /// Returns the unlit colour that the view shows at a point of the world. Outlines and glows do
    /// not count.
    COLORREF sniff(const cVector& point);
    /// Sets the game's cursorpos to the critter's position, until the mouse pointer next moves.
    void setCursorPosToCritter(cCritter* pcritter);

    /// Draws the world, the critters and the HUD, as the viewer sees them, and returns the list of
    /// what was drawn. The list is valid until the next call. `blend` is how far the frame is from
    /// the previous tick (0) to the latest one (1).
    const pop::DrawList& OnDraw(Real blend = 1);
    void Serialize(CArchive& ar) override;

private:
    friend class CPopDoc;

    CPopView(CPopDoc& doc, int index);
    void startGame();
    void takeOver(CPopView& other);
    void place(CPoint corner, CPoint size);
    void beginTick();
    void step(Real dt, bool active);
    void placeViewer();
    void setGraphics(cGraphics* pgraphics);
    void drawWorldOn(cGraphics& graphics);

    CPopDoc& _doc;
    int _index;
    CPoint _corner;
    CPoint _size{800, 600};
    pop::Owned<cGraphics> _pgraphics;
    pop::Owned<cGraphics> _pcameragraphics{new cGraphicsOpenGL};
    pop::Owned<cCritterViewer> _pviewer;
    HCURSOR _hcursor = nullptr;
    int _background = FULL_BACKGROUND;
    BOOL _wireframe = FALSE;
};

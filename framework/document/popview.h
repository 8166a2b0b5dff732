#pragma once

#include "framework/game/game.h"

class CPopDoc;
class OkCamera;

namespace pop {

/// What a view shows at a pixel.
struct Pick {
    cCritter* critter = nullptr; ///< null if there is none
    cVector point;               ///< on that critter, or else on the player's plane
};

} // namespace pop

/// One way of seeing a document's game, through its own viewer. It has no window: it draws to a
/// list, which a window or a screenshot may then show. Its document makes and owns it.
class CPopView : public pop::Viewport {
public:
    static constexpr int NO_BACKGROUND = 0, SIMPLIFIED_BACKGROUND = 1, FULL_BACKGROUND = 2;

    CPopDoc* GetDocument() const { return &_doc; } ///< never null
    cGame* pgame() const override;
    /// It is 3D while a camera is shown.
    cGraphics* pgraphics() const override;
    bool isOwnView3D() const override { return _pgraphics->is3D(); }
    /// Its own viewer, which it shows unless it has a camera.
    cCritterViewer* pviewpointcritter();
    /// Null while it shows its own viewer.
    OkCamera* pcamera() const;
    /// The game adopts the camera. Null goes back to the view's own viewer.
    void setCamera(OkCamera* pcamera);
    /// The viewer that the picture is taken from: its own, or a camera's.
    cCritterViewer* pshownviewer();
    /// From 0 to 3.
    int index() const { return _index; }
    int cx() const { return _size.x; } ///< width in pixels
    int cy() const { return _size.y; } ///< height in pixels
    /// Its top left, in the area that the views share.
    CPoint corner() const { return _corner; }

    /// That of its own viewer's picture.
    CRuntimeClass* pgraphicsclass() const { return _pgraphics->GetRuntimeClass(); }
    /// cGraphicsMFC means 2D, and cGraphicsOpenGL means 3D. A change gives the viewer the Ortho or
    /// the Fly listener, so set a listener of your own afterward.
    void setGraphicsClass(CRuntimeClass* pgraphicsclass);
    pop::ViewMode viewMode(); ///< as the View menu shows it
    /// Sets the graphics and the viewer's listener together, as the View menu does.
    void setViewMode(pop::ViewMode mode);
    void resetViewpoint(); ///< lets the game place its viewer afresh
    /// Makes its viewer track or ride this critter in place of the player, and a camera that is in
    /// no rig follow it. Null goes back to the player.
    void follow(cCritter* pcritter);
    /// Its place among the views, from the top left.
    void paneColRow(int& column, int& row) const {
        column = _index % 2;
        row = _index / 2;
    }
    HCURSOR hcursor() const { return _hcursor; }                  ///< what a click does
    void setCursor(HCURSOR hcursor) { _hcursor = hcursor; }       ///< one of CPopApp's cursors
    BOOL wireframe() const { return _wireframe; }                 ///< whether it shows only edges
    void setWireframe(BOOL wireframe) { _wireframe = wireframe; } ///< it starts off
    int useBackground() const { return _background; } ///< one of the three constants above
    /// It starts as FULL_BACKGROUND.
    void setUseBackground(int background) { _background = background; }
    /// The book's older switches. Either one turns the full background on.
    void setUseBackgroundBitmap(BOOL on) {
        _background = on ? FULL_BACKGROUND : SIMPLIFIED_BACKGROUND;
    }
    /// FALSE changes nothing.
    void setUseSolidBackground(BOOL on) {
        if (on) _background = FULL_BACKGROUND;
    }
    int drawflags() const; ///< the DF_ flags that its settings come to

    // Pixels count from the view's top left.
    /// `depth` is how far the point is ahead of the viewer. It is negative for one behind.
    void vectorToPixel(const cVector& point, int& pixx, int& pixy, Real& depth);
    /// The line from the viewer through a pixel.
    cLine pixelToSightLine(int pixx, int pixy);
    /// Where that line meets the plane at height z.
    cVector pixelToVector(int pixx, int pixy, Real z = 0);
    /// Where that line meets the plane that the critter lies in.
    cVector pixelToCritterPlaneVector(int pixx, int pixy, cCritter* pcritter);
    /// The same for the player, or a screen ahead of it when riding in a deep world.
    cVector pixelToPlayerPlaneVector(int pixx, int pixy);
    /// The visible critter whose shape is on top at the pixel.
    pop::Pick pick(CPoint pixel);
    /// The unlit colour that it shows at a point of the world. Outlines and glows do not count.
    COLORREF sniff(const cVector& point);
    /// The game's cursorpos stays on the critter until the pointer next moves.
    void setCursorPosToCritter(cCritter* pcritter);

    /// Loads the viewer's matrices, then draws the world, the critters and the HUD. `blend` is how
    /// far the frame is from the previous tick to this one. The list lasts until the next call.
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

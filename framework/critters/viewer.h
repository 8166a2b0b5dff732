// The viewer, which is the camera of a view. It is a critter like any other, moved by its listener.
#pragma once

#include "framework/core/critter.h"

namespace pop {

/// The interface through which a cCritterViewer asks about its view. CPopView implements it.
class Viewport : public Managed {
public:
    /// The game that the view shows.
    virtual cGame* pgame() const = 0;
    /// The graphics object that the view draws with.
    virtual cGraphics* pgraphics() const = 0;
    /// Whether the view is 3D when it looks through its own viewer, and not through an OkCamera.
    virtual bool isOwnView3D() const = 0;
};

} // namespace pop

/// The camera of a view. It is a critter, so a listener can move it. It looks along its
/// attitudeTangent, and its attitudeBinormal is up. It is not in the game's list of critters, so
/// nothing collides with it.
class cCritterViewer : public cCritter {
    DECLARE_SERIAL(cCritterViewer)
public:
    /// The default, minimum and maximum field of view. That is the angle, in radians, from the
    /// bottom of the view to the top.
    static inline Real STARTFIELDOFVIEWANGLE = pop::pi / 6, MINFIELDOFVIEWANGLE = pop::pi / 36,
                       MAXFIELDOFVIEWANGLE = pop::pi / 2;
    static inline Real PROPORTIONOFWORLDTOSHOW = 0.75f, MINPROPORTIONOFWORLDTOSHOW = 0.3f,
                       MAXPROPORTIONOFWORLDTOSHOW = 3;
    /// The factor by which the view zooms in each tick that a zoom key is held.
    static inline Real DEFAULTZOOMFACTOR = 1.02f;
    static inline Real ORTHOZOFFSET = 10;
    /// The default for setFoveaProportion, which sets the size of the middle part of the view.
    static inline Real FOVEAPROPORTION = 0.85f;
    static inline Real TURNPROPORTION = 0.005f;
    static inline Real MOVEBOXTOGAMEBORDERRATIO = 20;
    static inline Real MINZNEAR = 0.1f;

    /// Makes a viewer. Each view makes its own; get it from CPopView::pviewpointcritter.
    explicit cCritterViewer(pop::Viewport* pview = nullptr);
    void update(CPopView* pactiveview, Real dt) override;
    BOOL in3DWorld() override { return TRUE; }
    /// The view that this viewer belongs to, or null if it belongs to an OkCamera.
    CPopView* pownerview() const;
    /// Whether the viewer's view is drawn in 3D. That does not depend on whether the world is 3D.
    BOOL is3D() const;

    /// Points the viewer at `lookatpoint`, and resets the zoom. `toviewer` is the direction from
    /// that point to the viewer, and zero means +z. The viewer stands back far enough to see the
    /// world, or at exactly that offset if `trytoseewholeworld` is FALSE. A view without
    /// perspective ignores `toviewer`.
    void setViewpoint(const cVector& toviewer = cVector::ZAXIS, const cVector& lookatpoint = {},
                      BOOL trytoseewholeworld = TRUE);
    /// Makes the viewer look straight down at the origin, from +z.
    void setDefaultView() { setViewpoint(); }
    /// Zooms in if `factor` is over 1, and out if it is between 0 and 1. The zoom has limits: a 2D
    /// view shows from 0.3 to 3 times the world's size. It always returns FALSE, as in the
    /// textbook.
    BOOL zoom(Real factor);
    /// Sets proportionOfWorldToShow() back to PROPORTIONOFWORLDTOSHOW, which is 0.75 by default.
    void resetZoom() { _proportionofworldtoshow = PROPORTIONOFWORLDTOSHOW; }
    /// How much of the world is in view. At 1, the world just fits a 2D view, and smaller values
    /// are zoomed in.
    Real proportionOfWorldToShow() const { return _proportionofworldtoshow; }
    /// Whether the view uses perspective, so that distant things look smaller.
    BOOL perspective() const { return _perspective; }
    /// Turns perspective on or off. Each built-in viewer listener sets this when it is installed.
    void setPerspective(BOOL perspective) { _perspective = perspective; }
    /// The view's aspect ratio, which is its width divided by its height.
    Real aspect() const { return _aspect; }
    /// Sets the aspect ratio, which is width divided by height. The view calls this for you.
    void setAspect(Real aspect);
    /// The field of view: the angle, in radians, from the bottom of the view to the top.
    Real fieldOfViewRadians() const { return _fieldofviewangle; }
    /// The field of view: the angle, in degrees, from the bottom of the view to the top.
    Real fieldOfViewDegrees() const { return _fieldofviewangle * 180 / pop::pi; }
    /// Sets the vertical field of view, in radians. It is kept between MINFIELDOFVIEWANGLE and
    /// MAXFIELDOFVIEWANGLE, which are pi/36 and pi/2 by default.
    void setFieldOfViewRadians(Real angle);
    /// Sets the vertical field of view, in degrees. By default it starts at 30, and is kept between
    /// 5 and 90.
    void setFieldOfViewDegrees(Real degrees) { setFieldOfViewRadians(degrees * pop::pi / 180); }
    /// Keeps the far clipping plane beyond `box`, as well as beyond the world, so that distant
    /// things in the box are drawn.
    void setZClipPlanes(const cRealBox& box) { _clipbox = box; }
    /// A rectangle, centred on the origin, that has the size of the area that the viewer shows
    /// without perspective.
    cRealBox2 orthoViewRect() const;

    /// Whether the point is in the middle part of the view. A point near the edge gives FALSE, even
    /// though it is drawn. See setFoveaProportion.
    BOOL isVisible(const cVector& point) const;
    /// Sets the size of the *fovea*: the middle part of the view, in which a tracked critter can
    /// move without the viewer following. 1 is the whole view, and the default is 0.85.
    void setFoveaProportion(Real proportion) { _foveaproportion = proportion; }
    /// The critter that the viewer tracks or rides. It is the player, unless follow was given
    /// another.
    cCritter* psubject() const { return _pfollowed ? _pfollowed.get() : pplayer(); }
    /// Sets the critter that the viewer tracks or rides. Null means the player.
    void follow(cCritter* pcritter) { _pfollowed = pcritter; }
    /// Whether the viewer moves to keep psubject(), which is usually the player, in view.
    BOOL trackplayer() const { return _trackplayer; }
    /// TRUE makes the viewer follow psubject(), which is usually the player, whenever that leaves
    /// the middle of the view. The default is FALSE.
    void setTrackplayer(BOOL track) { _trackplayer = track; }

    /// The matrix from world coordinates to the viewer's. `blend` interpolates from the previous
    /// tick (0) to this one (1).
    cMatrix viewMatrix(Real blend = 1) const;
    /// The matrix from the viewer's coordinates to OpenGL's clip space. `blend` interpolates from
    /// the previous tick (0) to this one (1).
    cMatrix projectionMatrix(Real blend = 1) const;
    /// Passes viewMatrix() to the view's graphics object.
    void loadViewMatrix();
    /// Passes projectionMatrix() to the view's graphics object.
    virtual void loadProjectionMatrix();
    void Serialize(CArchive& ar) override;

protected:
    BOOL _perspective = FALSE;
    Real _fieldofviewangle = STARTFIELDOFVIEWANGLE;
    Real _proportionofworldtoshow = 1;
    Real _aspect = 4.0f / 3;
    Real _foveaproportion = FOVEAPROPORTION;
    BOOL _trackplayer = FALSE;
    cVector _lastgoodplayeroffset{0, 0, ORTHOZOFFSET};
    // The distances to the near and far clipping planes. If they are 0, they are fitted to the
    // world.
    Real _nearplane = 0;
    Real _farplane = 0;

    /// Records the viewer's position, orientation and zoom at the start of a tick, so that frames
    /// can be interpolated.
    void beginTick();

private:
    friend class CPopView;

    cRealBox worldBorder() const;
    void fitMoveBox();
    void trackPlayer();

    struct Lens {
        Real fieldOfView;
        Real proportion;
    };
    /// The zoom at the start of this tick. It is used only to interpolate frames.
    std::optional<Lens> _lastlens;
    std::optional<cRealBox> _clipbox;
    pop::Ref<pop::Viewport> _pview;
    pop::Ref<cCritter> _pfollowed;
};

// The eye behind a view. It is a critter like any other, moved by its listener.
#pragma once

#include "framework/core/critter.h"

namespace pop {

/// What a viewer needs to know of its view. CPopView is one.
class Viewport : public Managed {
public:
    virtual cGame* pgame() const = 0;         ///< the game that it shows
    virtual cGraphics* pgraphics() const = 0; ///< what it draws with
    /// Whether the view is 3D when it shows its own viewer, and no camera.
    virtual bool isOwnView3D() const = 0;
};

} // namespace pop

/// It looks along its attitude tangent, with its binormal up. It is not in the biota, so nothing
/// collides with it.
class cCritterViewer : public cCritter {
    DECLARE_SERIAL(cCritterViewer)
public:
    // The field of view is the angle from the bottom of the view to the top.
    static inline Real STARTFIELDOFVIEWANGLE = pop::pi / 6, MINFIELDOFVIEWANGLE = pop::pi / 36,
                       MAXFIELDOFVIEWANGLE = pop::pi / 2;
    static inline Real PROPORTIONOFWORLDTOSHOW = 0.75f, MINPROPORTIONOFWORLDTOSHOW = 0.3f,
                       MAXPROPORTIONOFWORLDTOSHOW = 3;
    static inline Real DEFAULTZOOMFACTOR = 1.02f; ///< for each tick that a zoom key is held
    static inline Real ORTHOZOFFSET = 10;
    static inline Real FOVEAPROPORTION = 0.85f; ///< the middle of the view, where tracking rests
    static inline Real TURNPROPORTION = 0.005f;
    static inline Real MOVEBOXTOGAMEBORDERRATIO = 20;
    static inline Real MINZNEAR = 0.1f;

    explicit cCritterViewer(pop::Viewport* pview = nullptr); ///< a view makes its own
    void update(CPopView* pactiveview, Real dt) override;
    BOOL in3DWorld() override { return TRUE; }
    CPopView* pownerview() const; ///< the view that it belongs to; null for a camera's eye
    /// Whether its view is 3D, whatever the shape of the world.
    BOOL is3D() const;

    /// Looks at a point from the direction `toviewer`, which a view without perspective ignores.
    /// It stands back far enough to see the world, or else exactly `toviewer` away. It resets the
    /// zoom. A zero `toviewer` means from +z.
    void setViewpoint(const cVector& toviewer = cVector::ZAXIS, const cVector& lookatpoint = {},
                      BOOL trytoseewholeworld = TRUE);
    void setDefaultView() { setViewpoint(); } ///< looks straight down on the origin
    /// A factor over 1 makes things look larger. It always returns FALSE, as in the book.
    BOOL zoom(Real factor);
    /// Back to PROPORTIONOFWORLDTOSHOW.
    void resetZoom() { _proportionofworldtoshow = PROPORTIONOFWORLDTOSHOW; }
    /// At 1, a flat view just holds the world.
    Real proportionOfWorldToShow() const { return _proportionofworldtoshow; }
    BOOL perspective() const { return _perspective; } ///< whether far things look smaller
    /// Each stock viewer listener sets this.
    void setPerspective(BOOL perspective) { _perspective = perspective; }
    Real aspect() const { return _aspect; }                       ///< width over height
    void setAspect(Real aspect);                                  ///< its view sets this
    Real fieldOfViewRadians() const { return _fieldofviewangle; } ///< from bottom to top
    /// The same, in degrees.
    Real fieldOfViewDegrees() const { return _fieldofviewangle * 180 / pop::pi; }
    void setFieldOfViewRadians(Real angle); ///< it is kept within the limits above
    /// The same, in degrees.
    void setFieldOfViewDegrees(Real degrees) { setFieldOfViewRadians(degrees * pop::pi / 180); }
    /// Keeps the far clipping plane beyond this box, as well as beyond the world.
    void setZClipPlanes(const cRealBox& box) { _clipbox = box; }
    /// What it sees without perspective, centred on the origin.
    cRealBox2 orthoViewRect() const;

    /// Whether the point is in the middle part of the view.
    BOOL isVisible(const cVector& point) const;
    /// How much of the view counts as its middle.
    void setFoveaProportion(Real proportion) { _foveaproportion = proportion; }
    /// The critter that it tracks or rides: the player, unless it has been told to follow another.
    cCritter* psubject() const { return _pfollowed ? _pfollowed.get() : pplayer(); }
    void follow(cCritter* pcritter) { _pfollowed = pcritter; } ///< null goes back to the player
    BOOL trackplayer() const { return _trackplayer; } ///< whether it keeps its subject in view
    /// Makes it follow whenever the player leaves the middle of the view.
    void setTrackplayer(BOOL track) { _trackplayer = track; }

    // `blend` is how far the frame is from the previous tick to this one.
    cMatrix viewMatrix(Real blend = 1) const;       ///< from the world to the eye
    cMatrix projectionMatrix(Real blend = 1) const; ///< from the eye to OpenGL's clip space
    // These give the matrices to its view's graphics.
    void loadViewMatrix();               ///< gives its view the first
    virtual void loadProjectionMatrix(); ///< gives its view the second
    void Serialize(CArchive& ar) override;

protected:
    BOOL _perspective = FALSE;
    Real _fieldofviewangle = STARTFIELDOFVIEWANGLE;
    Real _proportionofworldtoshow = 1;
    Real _aspect = 4.0f / 3;
    Real _foveaproportion = FOVEAPROPORTION;
    BOOL _trackplayer = FALSE;
    cVector _lastgoodplayeroffset{0, 0, ORTHOZOFFSET};
    // The distances between which it sees. If these are 0, they are fitted to the world.
    Real _nearplane = 0;
    Real _farplane = 0;

    /// Notes the pose and the lens that frames will blend from.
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
    std::optional<Lens> _lastlens; ///< as this tick began; only frames use it
    std::optional<cRealBox> _clipbox;
    pop::Ref<pop::Viewport> _pview;
    pop::Ref<cCritter> _pfollowed;
};

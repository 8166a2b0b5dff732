// A game: a world, the critters in it, and the rules. Subclass it, and override what you need.
#pragma once

#include "framework/core/biota.h"
#include "framework/core/border.h"
#include "framework/core/events.h"
#include "framework/critters/viewer.h"
#include "framework/game/tools.h"
#include "framework/graphics/hud.h"
#include "framework/graphics/lighting.h"
#include "framework/input/controller.h"
#include "framework/sprites/texturebox.h"

namespace pop {

/// Time stands still in all but `playing`. Enter leads from the other two to it.
enum class Phase : std::uint8_t { title, playing, over };

} // namespace pop

/// A world, the critters in it, and the rules. Subclass it, and override what you need.
class cGame : public CObject {
    DECLARE_SERIAL(cGame)
public:
    static constexpr int COUNTSMALL = 4, COUNTMEDIUM = 8, COUNTLARGE = 25, COUNTHUGE = 80;
    static constexpr int SHAPE_RECT = 0, SHAPE_XSCROLLER = 1, SHAPE_YSCROLLER = 2;
    static constexpr int ST_SPRITETYPENOTUSED = -1, ST_SIMPLEPOLYGONS = 0, ST_FANCYPOLYGONS = 1,
                         ST_ASTEROIDPOLYGONS = 2, ST_POLYPOLYGONS = 3, ST_BITMAPS = 4,
                         ST_MESHSKIN = 5, ST_BUBBLES = 6, ST_SPHERES = 7, ST_ASSORTED = 8,
                         ST_TRIPLEPOLYPOLYGONS = 9;
    /// Each bit of `_menuflags` allows some menu items.
    static constexpr int MENU_SHAPE = 0x1, MENU_BOUNCEWRAP = 0x2, MENU_2D = 0x4, MENU_3D = 0x8,
                         MENU_AUTOPLAY = 0x10, MENU_COUNT = 0x20, MENU_SHIELD = 0x40,
                         MENU_BACKGROUND = 0x80, MENU_HOPPER = 0x100, MENU_CHANGELISTENER = 0x200,
                         MENU_TRACKPLAYER = 0x400, MENU_RIDEPLAYER = 0x800,
                         MENU_ALLOWLISTENERCURSOR = 0x1000, MENU_ALL = 0xFFFF;
    static inline int COUNTSTART = COUNTMEDIUM, MAXSCORE = 1000;
    static inline Real WORLDWIDTH = 14.4f, WORLDHEIGHT = 9.6f, DEFAULTZDEPTH = 1,
                       BACKGROUNDOFFSET = -0.6f;
    /// The constructor copies these into cCritter's statics.
    static inline Real CRITTERMAXSPEED = 3, CRITTERMINRADIUS = 0.3f, CRITTERMAXRADIUS = 0.8f,
                       BULLETRADIUS = 0.125f;

    /// Starts with a cCritterPlayer at the origin. Statics set from here on belong to this game.
    cGame();
    ~cGame() override;
    cGame(const cGame&) = delete;
    cGame& operator=(const cGame&) = delete;

    /// A game's memory is cleared first, as a critter's is, so that two games can be compared.
    static void* operator new(std::size_t size);
    /// The other forms of `new` are the usual ones.
    template <class... Extra>
    static void* operator new(std::size_t size,
                              Extra... extra) noexcept(noexcept(::operator new(size, extra...))) {
        return ::operator new(size, extra...);
    }
    static void operator delete(void* memory); ///< frees a game's memory
    /// The same, for an over-aligned game.
    static void operator delete(void* memory, std::align_val_t alignment);

    /// An override calls this first, and then transfers its own fields.
    void Serialize(CArchive& ar) override;

    // The rules: these are the ones to override.
    /// Clears out all but the player and walls, and makes the critters that a game starts with.
    virtual void seedCritters();
    /// Called at the start of each step. End the game here, with `_gameover = TRUE`.
    virtual void adjustGameParameters() {}
    /// Called after the step in every tick: on the title, in play, in a pause and when the game is
    /// over. Update your pop::Menu, pop::TextField and pop::HighScores here.
    virtual void adjustMenus() {}
    /// The view is 2D, with the arrow cursor, when this is called.
    virtual void initializeView(CPopView* /*pview*/) {}
    /// Called whenever a view starts, is reset or changes its way of looking.
    virtual void initializeViewpoint(cCritterViewer* pviewer);
    virtual void start(); ///< called when Enter leaves the title
    virtual void reset(); ///< resets the level and the player, and seeds the critters
    /// A reset that also begins play, and ends any pause. Enter calls it once the game is over.
    virtual void restart();
    /// Starts the player afresh, with its score kept. Call it when a life is lost.
    virtual void respawn() { pplayer()->respawn(); }
    /// How many views it wants, from 1 to 4. The window is split anew whenever the answer changes.
    virtual int viewCount() { return 1; }
    /// Told when the game is about to delete a critter, in case you hold a raw pointer to it.
    virtual void removeReferencesTo(cCritter* /*pcritter*/) {}
    /// A SHAPE_ constant. In a scroller, the viewer tracks along one axis.
    virtual int worldShape() { return SHAPE_RECT; }
    virtual BOOL upIsZ() { return up() == cVector::ZAXIS; } ///< whether up() is +z

    /// Controller, adjust, listen, move, update, collide, requests, animate, riders.
    virtual void step(Real dt, CPopView* pactiveview);
    virtual void collideStep() { _pcollider->iterateCollide(); } ///< the step's collisions
    /// Lets newcomers join, and deletes the dead, now.
    BOOL processServiceRequests() { return _pbiota->processServiceRequests(); }
    /// The book's way to make changed priorities count. Here they always do, so it has no work.
    void buildCollider() {}

    // Told of each event before the step, in every phase. The controller has heard of it already.
    /// `nChar` is a VK_ code, and `nFlags` has cController's SHIFTBIT and CONTROLBIT.
    virtual void onKeyDown(CPopView* /*pview*/, UINT /*nChar*/, UINT /*nFlags*/) {}
    /// The same, as the key is let go.
    virtual void onKeyUp(CPopView* /*pview*/, UINT /*nChar*/, UINT /*nFlags*/) {}
    /// A file was dropped on the window, or named after the game on the command line. Throw a
    /// pop::InputError to refuse it, as the base does.
    virtual void onFile(const std::string& path);
    /// The base works the view's cursor tool on the critter under the pointer.
    virtual void onLButtonDown(CPopView* pview, UINT nFlags, CPoint point);
    /// The point is in pixels from the view's top left, and `nFlags` has the MK_ bits.
    virtual void onLButtonUp(CPopView* /*pview*/, UINT /*nFlags*/, CPoint /*point*/) {}
    /// Called in each tick in which the pointer has moved.
    virtual void onMouseMove(CPopView* /*pview*/, UINT /*nFlags*/, CPoint /*point*/) {}

    // The picture. Drawing must not change the game, since a test or a replay may never draw.
    virtual void drawWorld(cGraphics* pgraphics, int drawflags); ///< calls the next three in turn
    /// The base draws the sky and the floor.
    virtual void drawBackground(cGraphics* pgraphics, int drawflags);
    /// The base draws the critters and the effects.
    virtual void drawCritters(cGraphics* pgraphics, int drawflags);
    /// The base draws the border's rim in 2D.
    virtual void drawForeground(cGraphics* pgraphics, int drawflags);
    /// The base shows a card on the title, after setPaused and when the game is over, unless a
    /// menu or a text field is open.
    virtual void drawHud(pop::Hud& hud);
    /// For the window and the title card. The base makes "Hover" of the class cGameHover.
    virtual CString title();
    virtual CString statusMessage();   ///< for the bar under the picture
    virtual CString gameOverMessage(); ///< for the base's game-over card
    /// What the F1 page says of the game's own keys. The base tells how an armed player fires.
    virtual pop::KeyHints keyHints();

    // Critters.
    cBiota* pbiota() const { return _pbiota; } ///< all its critters
    /// Adopts the critter, and gives it the game's border and wrapflag.
    void add(cCritter* pcritter, BOOL immediateadd = FALSE);
    /// Takes the critter from its unique_ptr.
    void add(std::unique_ptr<cCritter> critter, BOOL immediateadd = FALSE) {
        add(critter.release(), immediateadd);
    }
    cCritter* pplayer() const { return _pbiota->player(); } ///< never null
    /// Adopts the new player, and deletes the old. A player that is not onscreen only ages.
    void setPlayer(cCritter* pplayer, BOOL onscreen = TRUE);
    /// Takes the player from its unique_ptr.
    void setPlayer(std::unique_ptr<cCritter> player, BOOL onscreen = TRUE) {
        setPlayer(player.release(), onscreen);
    }
    /// Whether the player is onscreen.
    BOOL visibleplayer() const { return _pbiota->isPlayerOnscreen(); }
    /// For the Player menu.
    CRuntimeClass* playerListenerClass() const { return pplayer()->plistener()->GetRuntimeClass(); }
    cCritter* pFocus() const { return _pfocus; } ///< null if there is none
    /// The focus is held still and highlighted, as while it is being dragged.
    void setFocus(cCritter* pcritter) { _pfocus = pcritter; }
    int seedcount() const { return _seedcount; }   ///< how many critters to seed
    void setSeedcount(int count);                  ///< also seeds them afresh; below 0 means 0
    int spritetype() const { return _spritetype; } ///< an ST_ constant
    virtual void setSpritetype(int spritetype);    ///< also seeds the critters afresh
    /// A new sprite of an ST_ type, for the caller to adopt.
    cSprite* randomSprite(int spritetype);
    /// One of `_bitmapIDarray`.
    int randomBitmapID();
    UINT randomWallpaperID(); ///< one of the built-in pictures that tile, such as IDB_WOOD
    /// Spreads the critters through the world's depth, with the first on top.
    virtual void zStackCritters();

    // The world.
    pop::Border& border() const { return _border; } ///< the edge of the world
    /// Critters that exist already keep their old movebox.
    void setBorder(Real dx, Real dy, Real dz = 0) {
        setBorder(-cVector(dx, dy, dz) / 2, cVector(dx, dy, dz) / 2);
    }
    /// The same, from two corners.
    void setBorder(const cVector& locorner, const cVector& hicorner);
    /// Gives the world depth.
    void setBorderZRange(Real lo, Real hi) {
        setBorder({_border.lox(), _border.loy(), lo}, {_border.hix(), _border.hiy(), hi});
    }
    /// The sides of the world. Each is invisible, and shows the stars, until it is given a look.
    cSpriteTextureBox* pskybox();
    /// Adopts the box.
    void setSkyBox(cSpriteTextureBox* pskybox);
    /// A new box, from a cRealBox or a pointer to one. With no picture, -1, its sides are plain.
    void setSkyBox(const cRealBox& box, int resourceID = -1) {
        setSkyBox(new cSpriteTextureBox(&box, resourceID));
    }
    /// The same, from two corners.
    void setSkyBox(const cVector& locorner, const cVector& hicorner, int resourceID = -1) {
        setSkyBox(cRealBox(locorner, hicorner), resourceID);
    }
    /// Called by setBorder. The base fits the skybox to the border.
    virtual void fixSkyBox();
    /// Puts a picture on the floor.
    void setBackgroundBitmap(int resourceID) { pskybox()->setSideTexture(LOZ, resourceID); }
    cLightingModel* plightingmodel();                    ///< never null
    BOOL in3DWorld() const { return !_border.isFlat(); } ///< whether its border has depth
    /// For avatars, cameras and riders: +y in a deep world, and +z in a flat one, unless it is set.
    cVector up() const;
    /// cVector::YAXIS or cVector::ZAXIS.
    void setUp(const cVector& up);
    int wrapflag() const { return _wrapflag; } ///< what new critters do at the edge
    /// Also sets that of every critter.
    void setWrapflag(int wrapflag);
    cCollider* pcollider() const { return _pcollider; } ///< what runs its collisions

    // Input.
    /// The keys, mouse and sticks that every listener reads.
    cController* pcontroller() const { return _pcontroller; }
    pop::Events& events() const; ///< subscribe here to hear of ticks, keys and riders
    UINT keystate(int vkcode) const { return _pcontroller->keystate(vkcode); } ///< see cController
    /// See cController.
    Real keystateage(int vkcode) const { return _pcontroller->keystateage(vkcode); }
    /// See cController.
    void setKeystate(int vkcode, UINT state) { _pcontroller->setKeystate(vkcode, state); }
    /// The pointer, as a place on the player's plane.
    cVector cursorpos() const { return _cursorpos; }
    /// It stays there until the pointer next moves.
    void setCursorPos(const cVector& position);
    /// Leaves a key wholly to your game. Enter then starts nothing, Escape does not leave
    /// fullscreen, F2 does not change the view, and with VK_P, Ctrl+P does not pause.
    void keepKey(int vkcode, BOOL keep = TRUE);
    bool captureOnClick() const { return _captureonclick; } ///< it starts off
    /// Makes a click capture the mouse. See cController::captured.
    void setCaptureOnClick(bool on) { _captureonclick = on; }
    /// Whether the tool is one of `_arrayHCURSOR`, those that keys and menus may choose.
    BOOL validHCURSOR(HCURSOR hcursor) const;
    HCURSOR nextHCURSOR(HCURSOR hcursor) const; ///< the tool that Tab chooses after this one
    /// Null if there is none.
    cCritter* critterUnderPointer() const;
    int autoplay() const { return _autoplay; } ///< not 0 while it plays itself
    /// Holds down Space, Left and Up.
    virtual void setAutoplay(int on);
    int menuflags() const { return _menuflags; } ///< its MENU_ bits

    // How the game stands.
    pop::Phase phase() const;                         ///< title, playing or over
    BOOL newgame() const { return _newgame; }         ///< whether it has yet to be started
    BOOL gameover() const { return _gameover; }       ///< also on the title
    void setGameover(BOOL over) { _gameover = over; } ///< TRUE stops time until Enter
    BOOL gamepaused() const;                          ///< whether it is paused
    /// A pause stops the step, while adjustMenus and drawing go on. Only a game that is being
    /// played can be paused, so on the title and when the game is over, TRUE does nothing.
    void setPaused(BOOL paused);
    /// Ends the program after this tick, with its stored values kept. A game that was chosen from
    /// the gallery goes back there, and one in a web page goes back to its title.
    void quit();
    virtual int score() { return pplayer()->score(); }   ///< the base gives the player's
    virtual int health() { return pplayer()->health(); } ///< the base gives the player's
    virtual Real age() { return pplayer()->age(); }      ///< the base gives the player's
    /// A number that is kept from one run to the next, such as a high score. In a test it is kept
    /// in memory only.
    int stored(const CString& name, int fallback = 0) const;
    void setStored(const CString& name, int value); ///< keeps a number for later runs
    /// Text that is kept from one run to the next, such as the player's name. A number and a text
    /// may have the same name.
    CString storedText(const CString& name, const CString& fallback = "") const;
    void setStoredText(const CString& name, const CString& text); ///< keeps text for later runs

    static void playSound(const CString& name) { cCritter::playSound(name); } ///< see cCritter
    /// Plays it with a volume, a pitch or a pan. See cCritter.
    static void playSound(const CString& name, const pop::SoundOptions& options) {
        cCritter::playSound(name, options);
    }
    /// See cCritter.
    static void playMusic(const CString& filename) { cCritter::playMusic(filename); }
    /// Changes the music with a fade. See cCritter.
    static void playMusic(const CString& filename, Real fadeSeconds) {
        cCritter::playMusic(filename, fadeSeconds);
    }
    static void stopMusic() { cCritter::stopMusic(); }                            ///< see cCritter
    static void stopMusic(Real fadeSeconds) { cCritter::stopMusic(fadeSeconds); } ///< see cCritter
    CString musicName() const; ///< the file that playMusic was last given, or "" after stopMusic
    Real musicVolume() const;  ///< from 0 to 1; during a fade, how far that has got
    /// From 0, which is silent, to 1, the default. It changes steadily over `fadeSeconds`.
    void setMusicVolume(Real volume, Real fadeSeconds = 0);
    Real soundVolume() const; ///< from 0 to 1
    /// Scales every sound but the music, even one that has begun. It is from 0 to 1, the default.
    void setSoundVolume(Real volume);

private:
    friend class CPopDoc;
    friend class pop::World;

    cVector pointerBeside(const cCritter& critter) const;
    void dragFocus(Real dt);

    cVector _grip; ///< from the pointer to the critter that it is dragging
    bool _captureonclick = false;

    // Early, because the fields below are parts of it, or start from its statics.
    std::unique_ptr<pop::World> _pworld;

protected:
    pop::Border& _border;
    int& _wrapflag;
    cVector& _cursorpos;
    pop::Ref<cCritter>& _pfocus;
    cBiota* const _pbiota;
    cCollider* const _pcollider;
    cController* const _pcontroller;
    int _seedcount = COUNTSTART;
    int _spritetype = ST_SPRITETYPENOTUSED;
    BOOL _gameover = TRUE;
    BOOL _newgame = TRUE;
    int _level = 1;
    int _maxscore = MAXSCORE;
    int _scorecorrection = 0;
    int _autoplay = 0;
    pop::Sky _sky; ///< the colours of the star field
    pop::Owned<cSpriteTextureBox> _pskybox;
    pop::Owned<cLightingModel> _plightingmodel{new cLightingModel};
    CArray<int, int> _bitmapIDarray;
    BOOL _bDragging = FALSE;
    CArray<HCURSOR, HCURSOR> _arrayHCURSOR;
    int _menuflags = MENU_ALL & ~(MENU_AUTOPLAY | MENU_HOPPER);
};

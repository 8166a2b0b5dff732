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

/// The stage that a game is in: on its title screen, being played, or over. Game time passes only
/// in `playing`. From either of the others, Enter starts play.
enum class Phase : std::uint8_t { title, playing, over };

} // namespace pop

/// A game: its world, the critters in it, and its rules. Subclass it, and override what you need,
/// such as seedCritters and adjustGameParameters.
class cGame : public CObject {
    DECLARE_SERIAL(cGame)
public:
    static constexpr int COUNTSMALL = 4, COUNTMEDIUM = 8, COUNTLARGE = 25, COUNTHUGE = 80;
    /// The values for worldShape: an ordinary world, or one that scrolls along x or along y.
    static constexpr int SHAPE_RECT = 0, SHAPE_XSCROLLER = 1, SHAPE_YSCROLLER = 2;
    /// The kinds of sprite, for setSpritetype and randomSprite.
    static constexpr int ST_SPRITETYPENOTUSED = -1, ST_SIMPLEPOLYGONS = 0, ST_FANCYPOLYGONS = 1,
                         ST_ASTEROIDPOLYGONS = 2, ST_POLYPOLYGONS = 3, ST_BITMAPS = 4,
                         ST_MESHSKIN = 5, ST_BUBBLES = 6, ST_SPHERES = 7, ST_ASSORTED = 8,
                         ST_TRIPLEPOLYPOLYGONS = 9;
    /// The bits of `_menuflags`. Each one enables some of the items in the window's menus.
    static constexpr int MENU_SHAPE = 0x1, MENU_BOUNCEWRAP = 0x2, MENU_2D = 0x4, MENU_3D = 0x8,
                         MENU_AUTOPLAY = 0x10, MENU_COUNT = 0x20, MENU_SHIELD = 0x40,
                         MENU_BACKGROUND = 0x80, MENU_HOPPER = 0x100, MENU_CHANGELISTENER = 0x200,
                         MENU_TRACKPLAYER = 0x400, MENU_RIDEPLAYER = 0x800,
                         MENU_ALLOWLISTENERCURSOR = 0x1000, MENU_ALL = 0xFFFF;
    static inline int COUNTSTART = COUNTMEDIUM, MAXSCORE = 1000;
    static inline Real WORLDWIDTH = 14.4f, WORLDHEIGHT = 9.6f, DEFAULTZDEPTH = 1,
                       BACKGROUNDOFFSET = -0.6f;
    /// Defaults for new critters. cGame's constructor copies them into cCritter::MAXSPEED,
    /// MINRADIUS, MAXRADIUS and BULLETRADIUS.
    static inline Real CRITTERMAXSPEED = 3, CRITTERMINRADIUS = 0.3f, CRITTERMAXRADIUS = 0.8f,
                       BULLETRADIUS = 0.125f;

    /// Makes a game that holds only a cCritterPlayer, at the origin. From now on, a change to one
    /// of Popkit's statics, such as cCritter::MAXSPEED, applies only to this game.
    cGame();
    ~cGame() override;
    cGame(const cGame&) = delete;
    cGame& operator=(const cGame&) = delete;

    /// Allocates a game's memory and fills it with zeros, as is done for a critter, so that two
    /// games can be compared.
    static void* operator new(std::size_t size);
    /// Passes the other forms of `new`, such as placement new, on to the global ones.
    template <class... Extra>
    static void* operator new(std::size_t size,
                              Extra... extra) noexcept(noexcept(::operator new(size, extra...))) {
        return ::operator new(size, extra...);
    }
    /// Frees a game's memory.
    static void operator delete(void* memory);
    /// Frees the memory of a game whose class is over-aligned.
    static void operator delete(void* memory, std::align_val_t alignment);

    /// Saves or loads the game. An override should call the base class's first, and then transfer
    /// its own fields.
    void Serialize(CArchive& ar) override;

    // The rules: these are the ones to override.
    /// Override this to make the critters that your game starts with. The base version deletes all
    /// but the player and the walls, and then makes seedcount() random critters.
    virtual void seedCritters();
    /// Override this to apply your game's rules. It is called in each tick, before the critters
    /// move. To end the game, set `_gameover = TRUE` here.
    virtual void adjustGameParameters() {}
    /// Override this to update your pop::Menu, pop::TextField and pop::HighScores. It is called
    /// after the step in every tick: on the title screen, in play, in a pause and when the game is
    /// over.
    virtual void adjustMenus() {}
    /// Override this to set up a view, such as by making it 3D or choosing its cursor. When it is
    /// called, the view is 2D and has the arrow cursor.
    virtual void initializeView(CPopView* /*pview*/) {}
    /// Override this to position the viewer, which is the view's camera. It is called whenever a
    /// view starts, is reset, or changes mode, as from 2D to 3D.
    virtual void initializeViewpoint(cCritterViewer* pviewer);
    /// Starts play. It is called when the player presses Enter on the title screen.
    virtual void start();
    /// Sets `_level` to 1, resets the player, and calls seedCritters.
    virtual void reset();
    /// Calls reset, ends any pause, and starts play. It is called when the player presses Enter
    /// after the game is over.
    virtual void restart();
    /// Resets the player, but keeps its score. Call it when a life is lost.
    virtual void respawn() { pplayer()->respawn(); }
    /// Override this to split the window into 1 to 4 views. The window is split again whenever the
    /// result changes.
    virtual int viewCount() { return 1; }
    /// Called just before the game deletes a critter. Override it to clear any raw pointer that you
    /// hold to that critter, or hold a pop::Ref, which clears itself.
    virtual void removeReferencesTo(cCritter* /*pcritter*/) {}
    /// Override this to return SHAPE_XSCROLLER or SHAPE_YSCROLLER, so that the viewer tracks the
    /// player along that axis only. The base version returns SHAPE_RECT.
    virtual int worldShape() { return SHAPE_RECT; }
    /// Whether the game's up direction, up(), is +z.
    virtual BOOL upIsZ() { return up() == cVector::ZAXIS; }

    /// Advances the game by one tick of `dt` seconds. It updates the controller and calls
    /// adjustGameParameters. Then the critters listen, move, update and collide, queued requests
    /// are processed, the critters animate, and riders are placed.
    virtual void step(Real dt, CPopView* pactiveview);
    /// Runs the collisions for one tick. It is called by step.
    virtual void collideStep() { _pcollider->iterateCollide(); }
    /// Carries out the critters' queued requests now, so that new critters enter the game and dead
    /// ones are deleted. step does this in each tick, after the collisions.
    BOOL processServiceRequests() { return _pbiota->processServiceRequests(); }
    /// Does nothing. The textbook calls it after changing a collision priority, but in Popkit such
    /// a change takes effect by itself.
    void buildCollider() {}

    // Input events. Each is called before the step, in every pop::Phase, and after the controller
    // has been given the event.
    /// Called when a key is pressed, even on the title screen or when the game is over, but not in
    /// a pause. `nChar` is a VK_ code, such as VK_SPACE, and `nFlags` may hold
    /// cController::SHIFTBIT and CONTROLBIT.
    virtual void onKeyDown(CPopView* /*pview*/, UINT /*nChar*/, UINT /*nFlags*/) {}
    /// Called when a key is released, except in a pause. `nChar` is a VK_ code, such as VK_SPACE,
    /// and `nFlags` may hold cController::SHIFTBIT and CONTROLBIT.
    virtual void onKeyUp(CPopView* /*pview*/, UINT /*nChar*/, UINT /*nFlags*/) {}
    /// Called when a file is dropped on the window, or named after the game on the command line. To
    /// refuse the file, throw a pop::InputError, as the base version does.
    virtual void onFile(const std::string& path);
    /// Called when the left mouse button is pressed. `point` is in pixels from the view's top left.
    /// The base version uses the view's cursor tool on the critter under the pointer.
    virtual void onLButtonDown(CPopView* pview, UINT nFlags, CPoint point);
    /// Called when the left mouse button is released. `point` is in pixels from the view's top
    /// left, and `nFlags` holds MK_ bits, such as MK_SHIFT.
    virtual void onLButtonUp(CPopView* /*pview*/, UINT /*nFlags*/, CPoint /*point*/) {}
    /// Called in each tick in which the mouse pointer has moved. `point` is in pixels from the
    /// view's top left.
    virtual void onMouseMove(CPopView* /*pview*/, UINT /*nFlags*/, CPoint /*point*/) {}

    // Drawing. It must not change the game's state, because a test or a replay may never draw.
    /// Calls drawBackground, drawCritters and drawForeground, in that order. An override must not
    /// change the game's state, because a test or a replay may never draw.
    virtual void drawWorld(cGraphics* pgraphics, int drawflags);
    /// Draws what is behind the critters. The base version draws the sky and the floor.
    virtual void drawBackground(cGraphics* pgraphics, int drawflags);
    /// Draws the critters and the particle effects.
    virtual void drawCritters(cGraphics* pgraphics, int drawflags);
    /// Draws what is in front of the critters. The base version draws the border's outline, in a 2D
    /// view only.
    virtual void drawForeground(cGraphics* pgraphics, int drawflags);
    /// Override this to draw text and panels over the game, on the HUD (heads-up display). The base
    /// version shows a message on the title screen, after setPaused and when the game is over,
    /// unless a menu or a text field is open.
    virtual void drawHud(pop::Hud& hud);
    /// The game's name, for the window and the title screen. The base version uses the class's
    /// name, so cGameHover gives "Hover".
    virtual CString title();
    /// The text for the status bar under the game. The base version includes the score and health.
    virtual CString statusMessage();
    /// The large words on the card that drawHud shows when the game has ended. The base version
    /// gives "Game over", so override it if your game can be won.
    virtual CString gameOverHeading();
    /// The text that drawHud shows under gameOverHeading. The base version includes the score.
    /// Unless the text mentions Enter, a prompt to press it is added.
    virtual CString gameOverMessage();
    /// Returns the game's own keys, and what each does, for the title screen and the F1 help page.
    /// The base version says how an armed player fires.
    virtual pop::KeyHints keyHints();

    // Critters.
    /// The game's *biota*, which is the list of all its critters. Use it to count, find or loop
    /// over them.
    cBiota* pbiota() const { return _pbiota; }
    /// Adds a critter, and gives it the game's border and wrapflag. The game takes ownership, and
    /// deletes it later. It enters play after the next collisions, or at once with `immediateadd`.
    /// A critter whose constructor was given the game has been added already.
    void add(cCritter* pcritter, BOOL immediateadd = FALSE);
    /// Adds a critter to the game, taking ownership from a unique_ptr.
    void add(std::unique_ptr<cCritter> critter, BOOL immediateadd = FALSE) {
        add(critter.release(), immediateadd);
    }
    /// The player's critter. It is never null.
    cCritter* pplayer() const { return _pbiota->player(); }
    /// Replaces the player, and deletes the old one. The game takes ownership of the new one. If
    /// `onscreen` is FALSE, the player is not drawn and does not move or collide, but its age still
    /// increases.
    void setPlayer(cCritter* pplayer, BOOL onscreen = TRUE);
    /// Replaces the player, taking ownership of the new one from a unique_ptr.
    void setPlayer(std::unique_ptr<cCritter> player, BOOL onscreen = TRUE) {
        setPlayer(player.release(), onscreen);
    }
    /// Whether the player is onscreen, as setPlayer was told. cCritter::setVisible does not affect
    /// this.
    BOOL visibleplayer() const { return _pbiota->isPlayerOnscreen(); }
    /// The class of the player's listener, which the Player menu uses.
    CRuntimeClass* playerListenerClass() const { return pplayer()->plistener()->GetRuntimeClass(); }
    /// The critter that has the focus, such as one that is being dragged, or null if there is none.
    cCritter* pFocus() const { return _pfocus; }
    /// Gives a critter the focus, which highlights it and, unless it is the player, holds it still.
    /// The Drag cursor uses this. Null clears the focus.
    void setFocus(cCritter* pcritter) { _pfocus = pcritter; }
    /// The number of critters that seedCritters should make. The default is 8.
    int seedcount() const { return _seedcount; }
    /// Sets the number of critters that seedCritters should make, and then calls it. A negative
    /// count means 0.
    void setSeedcount(int count);
    /// The kind of sprite that seedCritters should use, as an ST_ constant such as ST_BUBBLES.
    int spritetype() const { return _spritetype; }
    /// Sets the kind of sprite to use, as an ST_ constant, and then calls seedCritters.
    virtual void setSpritetype(int spritetype);
    /// Returns a new random sprite of an ST_ kind, which the caller owns, as in
    /// `pcritter->setSprite(randomSprite(ST_BUBBLES))`.
    cSprite* randomSprite(int spritetype);
    /// Returns the ID of a random picture from `_bitmapIDarray`.
    int randomBitmapID();
    /// Returns the ID of a random built-in picture that can be tiled, such as IDB_WOOD.
    UINT randomWallpaperID();
    /// Spaces the critters evenly along the world's z axis, with the first one highest.
    virtual void zStackCritters();

    // The world.
    /// The box that holds the game's world. By default it is 14.4 by 9.6 units, and is centred on
    /// the origin.
    pop::Border& border() const { return _border; }
    /// Sets the size of the world, in world units, centred on the origin. A `dz` above 0 makes it
    /// 3D. Critters that already exist, including the player, keep their old limits until you call
    /// `setMoveBox(border())` on them.
    void setBorder(Real dx, Real dy, Real dz = 0) {
        setBorder(-cVector(dx, dy, dz) / 2, cVector(dx, dy, dz) / 2);
    }
    /// Sets the world's box from its lowest and highest corners. Critters that already exist,
    /// including the player, keep their old limits until you call `setMoveBox(border())` on them.
    void setBorder(const cVector& locorner, const cVector& hicorner);
    /// Makes the world 3D, by setting the range of its z axis. Its x and y ranges do not change.
    void setBorderZRange(Real lo, Real hi) {
        setBorder({_border.lox(), _border.loy(), lo}, {_border.hix(), _border.hiy(), hi});
    }
    /// The skybox, which draws the six sides of the world. It is never null. Each side is
    /// invisible, and shows the stars, until you give it a colour or a picture.
    cSpriteTextureBox* pskybox();
    /// Replaces the skybox. The game takes ownership of it, and deletes it later.
    void setSkyBox(cSpriteTextureBox* pskybox);
    /// Makes a new skybox from a cRealBox, or a pointer to one. `resourceID` is the picture for its
    /// sides; the default, -1, leaves them plain.
    void setSkyBox(const cRealBox& box, int resourceID = -1) {
        setSkyBox(new cSpriteTextureBox(&box, resourceID));
    }
    /// Makes a new skybox from its lowest and highest corners. `resourceID` is the picture for its
    /// sides; the default, -1, leaves them plain.
    void setSkyBox(const cVector& locorner, const cVector& hicorner, int resourceID = -1) {
        setSkyBox(cRealBox(locorner, hicorner), resourceID);
    }
    /// Resizes the skybox to fit the border. It is called by setBorder.
    virtual void fixSkyBox();
    /// Puts a picture, such as IDB_WOOD, on the world's floor, which is the background in 2D.
    void setBackgroundBitmap(int resourceID) { pskybox()->setSideTexture(LOZ, resourceID); }
    /// The game's lighting settings. It is never null.
    cLightingModel* plightingmodel();
    /// Whether the world is 3D, which means that its border has a size along z. A 2D world can
    /// still be shown in a 3D view.
    BOOL in3DWorld() const { return !_border.isFlat(); }
    /// The direction that is up for avatars, cameras and riders. Unless setUp was called, it is +y
    /// in a 3D world and +z in a 2D one.
    cVector up() const;
    /// Sets the direction that is up for avatars, cameras and riders. It must be cVector::YAXIS or
    /// cVector::ZAXIS.
    void setUp(const cVector& up);
    /// What new critters do at the edge of the world: cCritter::BOUNCE, WRAP (the default) or
    /// CLAMP.
    int wrapflag() const { return _wrapflag; }
    /// Sets what critters do at the edge of the world: cCritter::BOUNCE, WRAP or CLAMP. It applies
    /// to every critter in the game, and to new ones.
    void setWrapflag(int wrapflag);
    /// The object that runs the game's collisions.
    cCollider* pcollider() const { return _pcollider; }

    // Input.
    /// The state of the keys, mouse and gamepad sticks, as in `pcontroller()->keyon(VK_SPACE)`.
    /// Every listener reads this.
    cController* pcontroller() const { return _pcontroller; }
    /// The game's events. Subscribe here to have a function called for ticks, keys or riders.
    pop::Events& events() const;
    /// A key's state, as cController bits such as KEYON. To ask whether a key is down, you probably
    /// want `pcontroller()->keyon(vkcode)`.
    UINT keystate(int vkcode) const { return _pcontroller->keystate(vkcode); }
    /// How long a key has been held down, in seconds.
    Real keystateage(int vkcode) const { return _pcontroller->keystateage(vkcode); }
    /// Sets a key's state. cController::KEYONLOCK holds the key down until you call this again.
    void setKeystate(int vkcode, UINT state) { _pcontroller->setKeystate(vkcode, state); }
    /// The position of the mouse pointer in world coordinates, on the player's plane.
    cVector cursorpos() const { return _cursorpos; }
    /// Sets what cursorpos returns, until the mouse next moves.
    void setCursorPos(const cVector& position);
    /// Reserves a key for your game, by turning off what Popkit does with it. With VK_RETURN, Enter
    /// no longer starts the game; with VK_ESCAPE, Escape does not leave fullscreen; with VK_F2, F2
    /// does not change the view; and with VK_P, Ctrl+P does not pause.
    void keepKey(int vkcode, BOOL keep = TRUE);
    /// Whether a click captures the mouse. The default is false.
    bool captureOnClick() const { return _captureonclick; }
    /// Sets whether a click captures the mouse, which hides the pointer until Escape is pressed.
    /// See cController::captured.
    void setCaptureOnClick(bool on) { _captureonclick = on; }
    /// Whether a cursor tool is in `_arrayHCURSOR`, the list of tools that the player may choose.
    BOOL validHCURSOR(HCURSOR hcursor) const;
    /// The cursor tool that follows `hcursor` in `_arrayHCURSOR`, which is the one that Tab
    /// chooses.
    HCURSOR nextHCURSOR(HCURSOR hcursor) const;
    /// The frontmost critter under the mouse pointer, or null if there is none.
    cCritter* critterUnderPointer() const;
    /// Returns a value other than 0 while the game is playing itself. See setAutoplay.
    int autoplay() const { return _autoplay; }
    /// Makes the game play itself, by holding down Space, Left and Up. Pass 0 to turn that off.
    virtual void setAutoplay(int on);
    /// The MENU_ bits that say which items are enabled in the window's menus.
    int menuflags() const { return _menuflags; }

    // The state of play.
    /// Whether the game is on its title screen, being played, or over.
    pop::Phase phase() const;
    /// Whether the game has not been started yet.
    BOOL newgame() const { return _newgame; }
    /// Whether play has ended. It is also TRUE on the title screen; to tell the two apart, use
    /// phase.
    BOOL gameover() const { return _gameover; }
    /// TRUE ends the game, which stops game time until the player presses Enter.
    void setGameover(BOOL over) { _gameover = over; }
    /// Whether the game is paused.
    BOOL gamepaused() const;
    /// Pauses or resumes the game. In a pause, step is not called, but adjustMenus and drawing go
    /// on. Only a game that is being played can be paused, so TRUE does nothing on the title screen
    /// or when the game is over.
    void setPaused(BOOL paused);
    /// Ends the program after this tick. Values from setStored are kept. A game that was chosen
    /// from the gallery goes back there, and one in a web page goes back to its title screen.
    void quit();
    /// The game's score. The base version returns the player's.
    virtual int score() { return pplayer()->score(); }
    /// The health to show for the game. The base version returns the player's.
    virtual int health() { return pplayer()->health(); }
    /// The game's age, in seconds. The base version returns the player's age.
    virtual Real age() { return pplayer()->age(); }
    /// Returns the number that setStored saved under this name, in this run or an earlier one, or
    /// `fallback` if there is none. In a test, values are kept in memory only.
    int stored(const CString& name, int fallback = 0) const;
    /// Saves a number, such as a high score, for later runs of the program. Read it with stored.
    void setStored(const CString& name, int value);
    /// Returns the text that setStoredText saved under this name, in this run or an earlier one, or
    /// `fallback` if there is none. A number and a text may have the same name.
    CString storedText(const CString& name, const CString& fallback = "") const;
    /// Saves text, such as the player's name, for later runs of the program. Read it with
    /// storedText.
    void setStoredText(const CString& name, const CString& text);

    /// Plays a built-in sound, such as "Pop" or "Bonk", or a file in the assets folder.
    static void playSound(const CString& name) { cCritter::playSound(name); }
    /// Plays a sound with a volume, a pitch or a pan, as in `playSound("Pop", {.volume = 0.5f})`.
    static void playSound(const CString& name, const pop::SoundOptions& options) {
        cCritter::playSound(name, options);
    }
    /// Plays a music file from the assets folder in a loop, until it is stopped or replaced.
    static void playMusic(const CString& filename) { cCritter::playMusic(filename); }
    /// Plays a music file in a loop, with a fade. Any other music fades out over `fadeSeconds`, and
    /// then this fades in over the same time.
    static void playMusic(const CString& filename, Real fadeSeconds) {
        cCritter::playMusic(filename, fadeSeconds);
    }
    /// Stops the music that playMusic started.
    static void stopMusic() { cCritter::stopMusic(); }
    /// Fades the music out over `fadeSeconds`.
    static void stopMusic(Real fadeSeconds) { cCritter::stopMusic(fadeSeconds); }
    /// The file name that playMusic was last given, or "" after stopMusic.
    CString musicName() const;
    /// The music's volume, from 0 to 1. While setMusicVolume is fading it, this is the value so
    /// far.
    Real musicVolume() const;
    /// Sets the music's volume, from 0 (silent) to 1 (the default). It changes steadily over
    /// `fadeSeconds`.
    void setMusicVolume(Real volume, Real fadeSeconds = 0);
    /// The volume of all sounds except the music, from 0 to 1.
    Real soundVolume() const;
    /// Sets the volume of all sounds except the music, from 0 (silent) to 1 (the default). It also
    /// affects sounds that are already playing.
    void setSoundVolume(Real volume);

private:
    friend class CPopDoc;
    friend class pop::World;

    cVector pointerBeside(const cCritter& critter) const;
    void dragFocus(Real dt);

    /// The offset from the pointer to the critter that it is dragging.
    cVector _grip;
    bool _captureonclick = false;

    // This is declared first, because the fields below refer to parts of it, or are initialised
    // from its statics.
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
    /// The colours of the starry background.
    pop::Sky _sky;
    pop::Owned<cSpriteTextureBox> _pskybox;
    pop::Owned<cLightingModel> _plightingmodel{new cLightingModel};
    CArray<int, int> _bitmapIDarray;
    BOOL _bDragging = FALSE;
    CArray<HCURSOR, HCURSOR> _arrayHCURSOR;
    int _menuflags = MENU_ALL & ~(MENU_AUTOPLAY | MENU_HOPPER);
};

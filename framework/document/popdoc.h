// One run of a game, and the views that watch it. It has no window, clock or device.
#pragma once

#include "framework/document/popview.h"

#include <functional>
#include <map>
#include <optional>
#include <string>

namespace pop {

struct Fingerprint;

/// A function that makes a new game each time that it is called.
using GameFactory = std::function<std::unique_ptr<cGame>()>;

/// Makes a new game of the class Game. Pass it as a GameFactory, as in `pop::makeGame<cGameHover>`.
template <class Game> std::unique_ptr<cGame> makeGame() {
    static_assert(std::is_base_of_v<cGame, Game>, "A game's class must be derived from cGame.");
    return std::make_unique<Game>();
}

/// One of the games that a program offers.
struct GameEntry {
    std::string name; ///< The game's name, as it is typed on the command line.
    GameFactory make;
    std::string summary = {}; ///< A one-line description, for the gallery.
};

/// The settings with which a run begins. Together with the game's class and each tick's input, they
/// determine the whole run.
struct Launch {
    std::uint32_t seed = 1;
    /// The size, in pixels, of the area that the views share.
    CPoint size{800, 600};
    /// The view mode to start in. If it is empty, the game chooses.
    std::optional<ViewMode> view = {};
    /// Whether play starts at once. If false, the game waits on its title screen for Enter.
    bool started = true;
    /// The game's name, as it is typed on the command line.
    std::string name = {};
    /// The contents of a saved game to continue from. If it is empty, a new game starts.
    std::string save = {};
    /// The values that cGame::stored returns at the start.
    std::map<std::string, int> stored = {};
    /// The version of Popkit's rules to play by. An old replay gives the version that it was
    /// recorded with, so that it still verifies.
    int rules = CArchive::LATESTVERSION;
    /// The texts that cGame::storedText returns at the start.
    std::map<std::string, std::string> storedTexts = {};
};

} // namespace pop

/// The document: it owns one running game, and the views that show it.
class CPopDoc {
public:
    static constexpr int MAXVIEWS = 4;

    /// Builds the game, calls its seedCritters, and gives it one view.
    explicit CPopDoc(const pop::GameFactory& makegame = pop::makeGame<cGame>,
                     const pop::Launch& launch = {});
    virtual ~CPopDoc();
    CPopDoc(const CPopDoc&) = delete;
    CPopDoc& operator=(const CPopDoc&) = delete;

    /// The game. Loading a save or calling setGameClass replaces it, so do not keep the pointer.
    cGame* pgame() const { return _pgame.get(); }
    /// The game's list of critters, which the book calls its biota.
    cBiota* pbiota() const { return _pgame->pbiota(); }
    /// The game's border: the box that is the edge of its world.
    pop::Border& border() const { return _pgame->border(); }
    /// Replaces the game with a new one, as in `setGameClass(RUNTIME_CLASS(cGameMine))`. If it is
    /// called during a tick, the change waits for the tick to end.
    void setGameClass(CRuntimeClass* pgameclass);
    /// The settings with which the run began.
    const pop::Launch& launch() const { return _launch; }
    /// Makes this document's game the current one: the one to which statics such as
    /// cCritter::MAXSPEED, the randomizer and playSound apply.
    void makeCurrent() const;

    /// Saves the game to a file. When it is loaded, it continues exactly as this one would have.
    /// Each class in the game needs POP_FIELDS or DECLARE_SERIAL. A failure leaves any old file as
    /// it was.
    void save(const std::string& path);
    /// Replaces the game with the one in a saved file. A failure leaves the running game as it was.
    void load(const std::string& path);
    /// Writes the whole run to an archive, or reads it back. To use a file, call save or load.
    void Serialize(CArchive& ar);

    /// The number of views, from 1 to MAXVIEWS.
    int viewCount() const { return _views.GetSize(); }
    /// Returns a view, numbered from 0. An index that is out of range is an error.
    CPopView* view(int index) const { return _views[index]; }
    /// The active view: the one whose viewer receives the keys.
    CPopView* getActiveView() const { return view(_activeindex); }
    /// The size, in pixels, of the area that the views share.
    CPoint size() const { return _size; }

    /// Runs one tick: carries out the input's commands, passes on its keys, and calls stepDoc. If
    /// `input.timeless` is true, it only carries out the commands. Nothing else advances a run.
    void tick(const pop::Input& input);
    /// Steps the game by `dt` seconds, and then its menus, its cameras and each view's viewer. It
    /// is called by tick.
    void stepDoc(Real dt);
    /// The number of ticks that have run.
    std::int64_t tickCount() const { return _tickcount; }
    /// Returns a hash of the game's state, including the fields that POP_FIELDS lists. Two runs
    /// that have gone identically have equal hashes.
    std::uint64_t hash() const;
    /// Returns the names of the sounds that the game has asked to play since the last call.
    std::vector<std::string> takeSounds();
    /// The sounds that takeSounds would give, each with its volume, pitch and pan.
    std::vector<pop::Sound> pendingSounds() const;

private:
    friend struct pop::Fingerprint;

    std::uint64_t builtInHash(int firstCritter, int endCritter) const;
    void replaceGame(const pop::GameFactory& makegame);
    static pop::GameFactory factoryOf(CRuntimeClass* pgameclass);
    void buildGame(const pop::GameFactory& makegame);
    void readSave(const std::string& save);
    void restore(const std::string& save);
    void advance(const pop::Input& input);
    void adjustMenus();
    void resizeViewList(int count);
    void obey(const pop::Command& command);
    void setViewCount(int count);
    void followWantedViews();
    void layOutViews();
    void movePointer(const pop::Input& input);
    void routeKey(const pop::KeyEvent& event);
    /// Captures or releases the mouse. Returns true if the game should not also get the key.
    bool routeCapture(const pop::KeyEvent& event);
    void activateView(int index);
    void openFile(const std::string& path, bool strict);
    void chooseToolOrCamera(int vkcode);
    UINT mouseFlags() const;

    pop::Launch _launch;
    CPoint _size;
    std::unique_ptr<cGame> _pgame;
    pop::OwnedArray<CPopView> _views;
    int _activeindex = 0;
    int _wantedviews = 1; ///< the game's last answer to viewCount
    std::int64_t _tickcount = 0;
    CPoint _lastpointer;
    bool _ticking = false;
    bool _enterstartedplay = false; ///< Whether Enter started the game in this tick.
    CRuntimeClass* _pnextgameclass = nullptr;
};

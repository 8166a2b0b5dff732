// One run of a game, and the views that watch it. It has no window, clock or device.
#pragma once

#include "framework/document/popview.h"

#include <functional>
#include <map>
#include <optional>
#include <string>

namespace pop {

struct Fingerprint;

/// Makes a new game each time that it is called.
using GameFactory = std::function<std::unique_ptr<cGame>()>;

/// The factory for a class, as in `pop::makeGame<cGameHover>`.
template <class Game> std::unique_ptr<cGame> makeGame() {
    static_assert(std::is_base_of_v<cGame, Game>, "A game's class must be derived from cGame.");
    return std::make_unique<Game>();
}

/// One of the games that a program offers.
struct GameEntry {
    std::string name; ///< as it is typed on the command line
    GameFactory make;
    std::string summary = {}; ///< one line, for the gallery
};

/// How a run begins. With the game's class and each tick's input, it decides the whole run.
struct Launch {
    std::uint32_t seed = 1;
    CPoint size{800, 600};             ///< the area that the views share, in pixels
    std::optional<ViewMode> view = {}; ///< nothing leaves it to the game
    bool started = true;               ///< false waits on the title for Enter
    std::string name = {};             ///< the game, as the command line names it
    std::string save = {}; ///< if it holds the bytes of a save, the run goes on from there
    std::map<std::string, int> stored = {}; ///< what cGame::stored finds at the start
    /// The version of the rules to play by. An old replay names its own, and so still verifies.
    int rules = CArchive::LATESTVERSION;
    std::map<std::string, std::string> storedTexts = {}; ///< what cGame::storedText finds
};

} // namespace pop

/// One run of a game, and the views that watch it.
class CPopDoc {
public:
    static constexpr int MAXVIEWS = 4;

    /// Builds and seeds the game, and gives it one view.
    explicit CPopDoc(const pop::GameFactory& makegame = pop::makeGame<cGame>,
                     const pop::Launch& launch = {});
    virtual ~CPopDoc();
    CPopDoc(const CPopDoc&) = delete;
    CPopDoc& operator=(const CPopDoc&) = delete;

    cGame* pgame() const { return _pgame.get(); }            ///< a load or setGameClass replaces it
    cBiota* pbiota() const { return _pgame->pbiota(); }      ///< its game's
    pop::Border& border() const { return _pgame->border(); } ///< its game's
    /// Replaces the game with a new one. Called during a tick, it waits for the tick to end.
    void setGameClass(CRuntimeClass* pgameclass);
    const pop::Launch& launch() const { return _launch; } ///< how the run began
    /// Makes the statics, the randomizer and playSound mean this document's game.
    void makeCurrent() const;

    /// A loaded game goes on exactly as the saved one would have. Each class in it needs
    /// POP_FIELDS or DECLARE_SERIAL. A failure leaves the old file, or the running game, as it was.
    void save(const std::string& path);
    void load(const std::string& path); ///< replaces the game with the one in a save
    void Serialize(CArchive& ar);       ///< behind save and load

    int viewCount() const { return _views.GetSize(); }        ///< from 1 to MAXVIEWS
    CPopView* view(int index) const { return _views[index]; } ///< a bad index is an error
    /// The one whose viewer hears the keys.
    CPopView* getActiveView() const { return view(_activeindex); }
    CPoint size() const { return _size; } ///< of the area that the views share, in pixels

    /// Commands, then keys, then stepDoc; for a timeless input, only the commands. Nothing else
    /// moves a run forward.
    void tick(const pop::Input& input);
    /// The game's step and its menus, then the cameras' step, then each viewer's.
    void stepDoc(Real dt);
    std::int64_t tickCount() const { return _tickcount; } ///< how many have run
    /// Two runs that have gone the same way have the same hash. It covers their listed fields.
    std::uint64_t hash() const;
    /// The names of the sounds that have been asked for since the last call.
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
    /// Returns true if the key has been used up.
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
    bool _enterstartedplay = false; ///< in this tick
    CRuntimeClass* _pnextgameclass = nullptr;
};

// A game that a test plays: no window, no OpenGL and no sound.
#pragma once

#include "framework/document/popdoc.h"

#include <string_view>

namespace pop {

class InputQueue;

/// A player, with the plain cListener, and nothing else.
class EmptyGame : public cGame {
    DECLARE_SERIAL(EmptyGame)
public:
    void seedCritters() override {}
};

struct Unstarted {};
/// Pass it to Play to stay on the title.
inline constexpr Unstarted unstarted;

/// The part of Play that is the same for every game.
class PlayBase {
public:
    ~PlayBase();
    PlayBase(const PlayBase&) = delete;
    PlayBase& operator=(const PlayBase&) = delete;

    /// The next tick sees the key. Press VK_CONTROL or VK_SHIFT first to make a chord.
    void down(int vkcode);
    void up(int vkcode);              ///< lets the key go
    void type(std::string_view text); ///< the next tick sees this UTF-8 text as typed
    /// As if chosen from a menu. The next tick carries it out.
    void command(const Command& command);
    /// Carries it out with no tick, as the inspector does with an edit.
    void commandNow(const Command& command);
    void tick(int count = 1); ///< sixty make a second; none runs once the game has quit
    /// Plays typed input, such as "hold Ctrl+Left 10\nwheel 2". A bad line stops all of it.
    void script(std::string_view text);

    // Each of these also makes this play's game the current one.
    CPopDoc& doc();                                     ///< the run
    CPopView& view() { return *doc().getActiveView(); } ///< the active one
    /// Two plays that have gone the same way have the same one.
    std::uint64_t hash() { return doc().hash(); }
    /// The words that the active view's HUD shows now, with a line for each call of Hud::text.
    std::string hudText();
    bool hasQuit(); ///< whether the game has called quit

    /// As CPopDoc's, and the keys that are down go with the game.
    void save(const std::string& path);
    void load(const std::string& path); ///< replaces the game with the one in a save

protected:
    PlayBase(const GameFactory& makeGame, const Launch& launch); ///< builds the game

private:
    void run(const Input& input);

    CPopDoc _doc;
    std::unique_ptr<InputQueue> _queue;
};

/// The game starts at once, in one 800x600 view. Any number of plays may be alive together.
template <class Game> class Play : public PlayBase {
public:
    /// The same seed gives the same game.
    explicit Play(std::uint32_t seed = 1) : Play(Launch{.seed = seed}) {}
    explicit Play(Unstarted) : Play(Launch{.started = false}) {} ///< it stays on the title
    /// With any size, view or stored values.
    explicit Play(const Launch& launch) : PlayBase(makeGame<Game>, named(launch)) {}

    Game& game() { return dynamic_cast<Game&>(*doc().pgame()); } ///< the game, as its own class

private:
    /// As pop::run names it, so that the game's own program can open the test's saves and replays.
    static Launch named(Launch launch) {
        if (launch.name.empty()) launch.name = className(typeid(Game));
        return launch;
    }
};

} // namespace pop

// A game that a test plays: no window, no OpenGL and no sound.
#pragma once

#include "framework/document/popdoc.h"

#include <string_view>

namespace pop {

class InputQueue;

/// A game for tests that has only a player, with the base cListener, and no other critters.
class EmptyGame : public cGame {
    DECLARE_SERIAL(EmptyGame)
public:
    void seedCritters() override {}
};

struct Unstarted {};
/// Pass this to Play's constructor to leave the game waiting on its title screen.
inline constexpr Unstarted unstarted;

/// The base class of pop::Play, with the methods that are the same for every game. In a test, make
/// a pop::Play.
class PlayBase {
public:
    ~PlayBase();
    PlayBase(const PlayBase&) = delete;
    PlayBase& operator=(const PlayBase&) = delete;

    /// Presses a key, from the next tick until up() is called. For a combination such as Ctrl+Left,
    /// press VK_CONTROL or VK_SHIFT first.
    void down(int vkcode);
    /// Releases a key that down() pressed.
    void up(int vkcode);
    /// Types UTF-8 text, which cController::typed returns in the next tick.
    void type(std::string_view text);
    /// Queues a command, as if it was chosen from a menu. The next tick carries it out.
    void command(const Command& command);
    /// Carries out a command at once, without running a tick, as the inspector does with an edit.
    void commandNow(const Command& command);
    /// Runs `count` ticks of the game. Sixty ticks are one second. None runs once the game has
    /// quit.
    void tick(int count = 1);
    /// Plays a script of input, such as "hold Ctrl+Left 10\nwheel 2", and runs the ticks that it
    /// takes. If any line is invalid, none of the script is played.
    void script(std::string_view text);

    /// Returns the document, which holds the game and its views. It also makes this game the
    /// current one, to which statics such as cCritter::MAXSPEED and the randomizer belong.
    CPopDoc& doc();
    /// Returns the active view. It also makes this game the current one, as doc() does.
    CPopView& view() { return *doc().getActiveView(); }
    /// Returns a hash of the game's state. Two plays that have run identically have equal hashes.
    /// It also makes this game the current one, as doc() does.
    std::uint64_t hash() { return doc().hash(); }
    /// Returns the text that the active view's HUD shows now, with a line for each call of
    /// Hud::text. It also makes this game the current one, as doc() does.
    std::string hudText();
    /// Whether the game has called quit.
    bool hasQuit();

    /// Saves the game to a file, as CPopDoc::save does, together with the keys that are held down.
    void save(const std::string& path);
    /// Replaces the game, and the keys that are held down, with those in a saved file.
    void load(const std::string& path);

protected:
    /// Builds the game by calling `makeGame`, and starts the run as `launch` says.
    PlayBase(const GameFactory& makeGame, const Launch& launch);

private:
    void run(const Input& input);

    CPopDoc _doc;
    std::unique_ptr<InputQueue> _queue;
};

/// Plays a game in a test, with no window: `pop::Play<cGameMine> play; play.tick(60);`. The game
/// starts at once, in one 800x600 view. Any number of plays may exist at the same time.
template <class Game> class Play : public PlayBase {
public:
    /// Builds and starts the game. The same random seed always gives the same game.
    explicit Play(std::uint32_t seed = 1) : Play(Launch{.seed = seed}) {}
    /// Builds the game, but leaves it on its title screen:
    /// `pop::Play<cGameMine> play(pop::unstarted);`
    explicit Play(Unstarted) : Play(Launch{.started = false}) {}
    /// Builds the game with the seed, size, view mode and stored values that `launch` gives.
    explicit Play(const Launch& launch) : PlayBase(makeGame<Game>, named(launch)) {}

    /// Returns the game as its own class, so that no cast is needed.
    Game& game() { return dynamic_cast<Game&>(*doc().pgame()); }

private:
    /// Names the game as pop::run does, so that its own program can open the test's saves and
    /// replays.
    static Launch named(Launch launch) {
        if (launch.name.empty()) launch.name = className(typeid(Game));
        return launch;
    }
};

} // namespace pop

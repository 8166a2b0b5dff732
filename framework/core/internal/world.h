// What a game's critters share. Core code talks to this, and never to cGame, which comes later.
#pragma once

#include "framework/base/internal/context.h"
#include "framework/base/internal/unownedobjects.h"
#include "framework/core/biota.h"
#include "framework/core/border.h"
#include "framework/core/events.h"
#include "framework/core/internal/particles.h"
#include "framework/core/internal/riders/reportedmoves.h"
#include "framework/core/internal/riders/riders.h"
#include "framework/core/internal/soundstate.h"
#include "framework/input/controller.h"
#include "framework/input/internal/menufocus.h"

#include <functional>
#include <map>
#include <optional>

namespace pop {

class World : public Context {
public:
    /// Both arguments are the game, which this folder cannot convert for itself.
    World(cGame& owner, CObject& ownerAsObject);
    ~World() override;

    static World& of(cGame& game); ///< a seam: it is defined in framework/game
    /// Null while no game is alive.
    static World* current() { return dynamic_cast<World*>(&Context::current()); }

    /// While this lives, the next game to be built starts from it, before its constructor runs.
    struct NextGame {
        NextGame(std::uint32_t firstSeed, std::map<std::string, int> values,
                 std::map<std::string, std::string> texts)
            : seed(firstSeed), stored(std::move(values)), storedTexts(std::move(texts)) {
            pending = this;
        }
        ~NextGame() { pending = nullptr; }
        NextGame(const NextGame&) = delete;
        NextGame& operator=(const NextGame&) = delete;

        std::uint32_t seed;
        std::map<std::string, int> stored;
        std::map<std::string, std::string> storedTexts;
    };

    /// Makes a newcomer the game's own, inside its border. It calls no virtual of the critter's.
    void admit(cCritter& critter, bool immediately);
    UpFrame upFrame() const { return UpFrame(upIsZ.value_or(border.isFlat())); }
    /// With no game alive, +y is up.
    static UpFrame currentUpFrame() { return current() ? current()->upFrame() : UpFrame(); }
    int takeId();
    void expectIdsLeft() const;
    /// The parts that cGame does not show. Loading also silences the constructors' effects.
    void Serialize(CArchive& ar);

    cGame& game;
    CObject& gameObject; ///< the same
    Border border;
    std::optional<bool> upIsZ; ///< nothing leaves it to the border's shape
    int wrapflag = cCritter::WRAP;
    cController controller;
    MenuFocus menus;
    bool quitAsked = false; ///< it is a request to the program, so it is not saved or hashed

    // The pointer, as the active view saw it when this tick began.
    cVector cursorpos;         ///< on the player's plane
    bool cursorPlaced = false; ///< the game has set cursorpos, which holds until the pointer moves
    cLine sightLine;           ///< from the viewer, through the pointer
    cVector viewDirection;
    bool pointerIn3D = false;
    HCURSOR cursor = nullptr;
    bool clickShoots = false;

    int rules = CArchive::LATESTVERSION; ///< see Launch::rules
    bool paused = false;
    static constexpr Real fastestRunspeed = 10;
    Real runspeed = 1;
    std::optional<int> updatesPerSecond; ///< measured by a window, for the status bar only
    Particles particles;
    SoundState sound;
    std::map<std::string, int> stored;              ///< values that outlast the run
    std::map<std::string, std::string> storedTexts; ///< the same, for text
    struct Nan {
        int critterId;
        std::string sentence;
    };
    std::optional<Nan> nan; ///< the first that has been warned of, until the program takes it

    std::function<cCritter*()> makeDefaultPlayer;
    std::function<void(cCritter&)> onDeparture;

    Events events;
    ReportedMoves reportedMoves;
    Riders riders{*this};
    cBiota biota{*this};
    Owned<Managed> cameraRegistry; ///< its cameras and avatars, which come in a later folder
    cCollider collider{biota};
    UnownedObjects unowned;
    std::vector<Ref<cCritter>> strays; ///< those made with no game since the last tick ended

private:
    static inline const NextGame* pending = nullptr;
    int _lastId = 0;
};

/// 0 or 1 for a game that scrolls only along x or y. A seam: it is defined in framework/game.
std::optional<int> scrollAxisOf(cGame& game);

} // namespace pop

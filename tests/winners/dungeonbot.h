// Plays Dungeon by keys alone, and gives the script of what it pressed.
#pragma once

#include "games/dungeon/dungeon.h"
#include "games/dungeon/fixtures.h"
#include "games/dungeon/loot.h"
#include "games/dungeon/monsters.h"

#include <popkit_test.h>

namespace bots {

class DungeonBot {
public:
    explicit DungeonBot(pop::Play<cGameDungeon>& play) : _play(play), _game(play.game()) {}

    /// It stops when the game is over, or after five minutes.
    std::string playOut() {
        constexpr int step = 3; // ticks between decisions
        std::vector<std::pair<std::string, int>> presses;
        while (!_game.gameover() && _game.age() < 300) {
            const std::string keys = _game.isEnding() ? "" : decide();
            _play.script(lineFor(keys, step));
            if (presses.empty() || presses.back().first != keys) presses.emplace_back(keys, 0);
            presses.back().second += step;
        }
        std::string script;
        for (const auto& [keys, ticks] : presses) script += lineFor(keys, ticks);
        return script;
    }

private:
    using Path = std::vector<cVector>;

    static std::string lineFor(const std::string& keys, int ticks) {
        return (keys.empty() ? "wait" : "hold " + keys) + " " + std::to_string(ticks) + "\n";
    }

    std::string keysToward(const cVector& place) const {
        const cVector way = _game.knight().position().isPracticallyEqualTo(place)
                                ? cVector::XAXIS
                                : (place - _game.knight().position()).direction();
        std::string keys;
        if (std::abs(way.x()) > 0.38f) keys = way.x() > 0 ? "Right" : "Left";
        if (std::abs(way.y()) > 0.38f)
            keys += std::string(keys.empty() ? "" : "+") + (way.y() > 0 ? "Up" : "Down");
        return keys;
    }

    std::string decide() const {
        const cCritterKnight& knight = _game.knight();
        const cCritter* pthreat = nullptr;
        for (const cCritter* pcritter : *_game.pbiota())
            if ((dynamic_cast<const cCritterFoe*>(pcritter) ||
                 dynamic_cast<const cCritterBolt*>(pcritter)) &&
                knight.distanceTo(pcritter) < (pthreat ? knight.distanceTo(pthreat) : 2.8f) &&
                _game.map().isClearBetween(knight.position(), pcritter->position()))
                pthreat = pcritter;
        if (pthreat) {
            const bool facing =
                (pthreat->position() - knight.position()).direction() % knight.facing() > 0.6f;
            if (knight.distanceTo(pthreat) < cCritterSword::REACH)
                return facing ? "Space" : keysToward(pthreat->position()) + "+Space";
            if (facing && pthreat->speed() > 2.5f) return "";
            return keysToward(pthreat->position());
        }
        const Path path = bestPath();
        if (path.empty()) return "";
        const cVector next = path[path.size() > 1 ? 1 : 0];
        bool trapAhead = false;
        for (const cCritterTrap* ptrap : _game.pbiota()->all<cCritterTrap>()) {
            if (knight.distanceTo(ptrap) < 0.65f) return keysToward(next);
            trapAhead |= ptrap->distanceTo(next) < 0.1f && ptrap->secondsLeft() < 0.7f;
        }
        return trapAhead ? "" : keysToward(next);
    }

    /// To the nearest thing that is worth having. A door is reached by the cell beside it.
    Path bestPath() const {
        const cCritterKnight& knight = _game.knight();
        Path best;
        const auto consider = [&](const cVector& place, const cVector& end, std::size_t longest) {
            Path path = _game.map().findPath(knight.position(), place);
            if (path.empty() || path.size() > longest) return;
            if (end != path.back()) path.push_back(end);
            if (best.empty() || path.size() < best.size()) best = path;
        };
        for (const cCritterLoot* ploot : _game.pbiota()->all<cCritterLoot>()) {
            const cVector place = ploot->position();
            if (dynamic_cast<const cCritterKey*>(ploot) ||
                dynamic_cast<const cCritterCrown*>(ploot))
                consider(place, place, 999);
            if (dynamic_cast<const cCritterDungeonHeart*>(ploot) && knight.distanceTo(place) < 8 &&
                knight.health() < cCritterKnight::HEARTS)
                consider(place, place, 12);
        }
        for (const cCritterDoor* pdoor : _game.pbiota()->all<cCritterDoor>())
            if (knight.hasKey(pdoor->key()) && _game.map().isSolidAt(pdoor->position()))
                for (const cVector& side : {cVector(1, 0), cVector(-1, 0), cVector(0, -1)})
                    if (!_game.map().isSolidAt(pdoor->position() + side))
                        consider(pdoor->position() + side, pdoor->position(), 999);
        return best;
    }

    pop::Play<cGameDungeon>& _play;
    cGameDungeon& _game;
};

} // namespace bots

// A bot that plays Caverns by the keys alone, and writes down what it pressed as a script.
#pragma once

#include "games/caverns/caverns.h"
#include "games/caverns/enemies.h"
#include "games/caverns/things.h"

#include <map>
#include <popkit_test.h>
#include <sstream>

namespace bots {

/// Its places are columns of the map, as Tiled shows them.
class CavernsBot {
public:
    explicit CavernsBot(pop::Play<cGameCaverns>& play) : _play(play) {}

    /// Each line of the route is a move and a column. See cavernsroute.txt.
    std::string playOut(std::istream& route) {
        while (std::getline(route, _move)) {
            std::istringstream words(_move);
            std::string verb;
            Real column = 0;
            Real afterSpring = 0;
            words >> verb >> column >> afterSpring;
            if (verb == "walk") walk(column);
            if (verb == "push") push(column);
            if (verb == "leap") leap(column, afterSpring);
            if (verb == "ride") ride(column);
            if (verb == "leave") leave(column);
        }
        return _script + "wait " + std::to_string(_waited) + "\n";
    }

private:
    cCritter& miner() { return *_play.game().pplayer(); }
    Real columnOf(const cCritter& critter) {
        return critter.position().x() - _play.game().border().lox();
    }

    void hold(const std::string& key, bool wanted) {
        if (std::exchange(_held[key], wanted) == wanted) return;
        if (_waited > 0) _script += "wait " + std::to_string(std::exchange(_waited, 0)) + "\n";
        const std::string line = (wanted ? "down " : "up ") + key + "\n";
        _script += line;
        _play.script(line);
    }

    /// Calls `act` and ticks, until `done`. It fails after half a minute.
    void until(const std::function<bool()>& done, const std::function<void()>& act) {
        for (int ticks = 0; !done(); ++ticks, ++_waited) {
            if (ticks == 1800 || _play.game().gameover())
                pop::fail("The bot is stuck in cave " + std::to_string(_play.game().cave()) +
                          ", at column " + std::to_string(columnOf(miner())) + ", in: " + _move);
            act();
            _play.tick();
        }
    }

    void steer(Real column) {
        const Real gap = column - columnOf(miner()) - 0.07f * miner().velocity().x();
        hold("Right", gap > 0.2f);
        hold("Left", gap < -0.2f);
    }

    /// Starts a jump if it is wanted, and holds the key for as long as the miner rises.
    void jumpIf(bool wanted) {
        hold("Up", miner().onGround() ? wanted && !_held["Up"] : miner().velocity().y() > 0);
    }

    bool seesEnemy() {
        for (const cCritter* penemy : _play.game().pbiota()->all<cCritterCaveEnemy>()) {
            const cVector offset = penemy->position() - miner().position();
            if (std::abs(offset.y()) < 1.3f && std::abs(offset.x()) < 2.6f) return true;
        }
        return false;
    }

    /// It jumps up any step, and at any enemy.
    void advance(Real column) {
        const bool isBlocked = _held["Right"] && miner().velocity().x() == 0;
        jumpIf(isBlocked || seesEnemy());
        steer(column);
    }

    void walk(Real column) {
        until([&] { return miner().onGround() && std::abs(column - columnOf(miner())) < 0.3f; },
              [&] { advance(column); });
    }

    void push(Real column) {
        until([&] { return columnOf(miner()) > column - 0.1f; },
              [&] { jumpIf(false), hold("Right", true); });
    }

    /// If a spring throws the miner up again, it heads for `afterSpring` on the way down.
    void leap(Real column, Real afterSpring = 0) {
        until([&] { return !miner().onGround(); }, [&] { jumpIf(true), steer(column); });
        if (afterSpring > 0) {
            until([&] { return miner().velocity().y() > 20; },
                  [&] { jumpIf(false), steer(column); });
            until([&] { return miner().velocity().y() < 5; }, [&] { steer(column); });
            column = afterSpring;
        }
        until([&] { return miner().onGround(); }, [&] { jumpIf(false), steer(column); });
    }

    /// Waits for the lift whose lower or left end is at this column, and rides to its other end.
    void ride(Real column) {
        const cCritterLift* plift = nullptr;
        for (const cCritterLift* pother : _play.game().pbiota()->all<cCritterLift>())
            if (!plift ||
                std::abs(columnOf(*pother) - column) < std::abs(columnOf(*plift) - column))
                plift = pother;
        if (!plift) pop::fail("This cave has no lift.");
        const auto isHere = [&] {
            return plift->waitLeft() > 0.6f && std::abs(columnOf(*plift) - column) < 0.1f &&
                   plift->position().y() < miner().position().y();
        };
        until(isHere, [&] { advance(column - 2.5f); });
        until([&] { return plift->waitLeft() <= 0; }, [&] { jumpIf(false), steer(column); });
        until([&] { return plift->waitLeft() > 0 && miner().onGround(); },
              [&] { jumpIf(seesEnemy()), steer(columnOf(*plift)); });
    }

    void leave(Real column) {
        until([&] { return _play.game().isLeavingCave(); }, [&] { advance(column); });
        until([&] { return !_play.game().isLeavingCave(); },
              [&] { hold("Right", false), hold("Left", false), hold("Up", false); });
    }

    pop::Play<cGameCaverns>& _play;
    std::map<std::string, bool> _held;
    std::string _move; ///< the line of the route that it is following
    std::string _script;
    int _waited = 0; ///< ticks since the last line of the script
};

} // namespace bots

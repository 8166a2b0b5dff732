// A table of the best scores and their players' names, which is kept from one run to the next.
#pragma once

#include "framework/game/textfield.h"

namespace pop {

/// What kind of table it is, as in `{.title = "Best times", .lowestFirst = true}`.
struct HighScoresOptions {
    /// Also the name of the stored text that holds the table, so each table needs its own.
    std::string title = "High scores";
    int length = 5;           ///< how many places it has, from 1 to 10
    bool lowestFirst = false; ///< true for times; otherwise only a score above 0 earns a place
    PanelStyle style = {};
};

/// Keep one as a field of your game. While the game is over, update it from adjustMenus, and draw
/// it from drawHud:
///
///     if (phase() == pop::Phase::over) _scores.update(score());
///     if (phase() == pop::Phase::over) _scores.draw(hud);
///
/// The table itself is the current game's stored text. POP_FIELDS can list the rest.
class HighScores {
public:
    /// One place in the table.
    struct Entry {
        std::string name;
        int score = 0;
    };

    HighScores() : HighScores(HighScoresOptions{}) {}
    explicit HighScores(const HighScoresOptions& options); ///< a length out of range is an error

    /// Call it in each tick after a game has ended. The first call takes the score, and if that
    /// earns a place, the player is asked for a name. After that, Enter restarts the game as usual.
    void update(int score);
    /// Draws the table. It needs no update, so a title screen can show it too.
    void draw(Hud& hud) const;
    /// Whether the player is typing a name.
    bool isAskingName() const { return _isAsking && isOpen(); }
    /// Words to show in place of the title, such as "You win!". With "", the title shows again.
    void setHeading(std::string heading) { _heading = std::move(heading); }

    /// The best first. Of two equal scores, the older comes first.
    std::vector<Entry> entries() const;
    /// Enters a score without asking for a name. Returns false if it does not earn a place.
    bool add(const std::string& name, int score);

private:
    friend void visitField(FieldVisitor& visitor, HighScores& scores);

    /// Whether it was updated in this tick or the one before.
    bool isOpen() const;
    /// The index that the score would have, or -1 if it earns no place.
    int placeOf(int score) const;

    HighScoresOptions _options;
    std::string _heading;
    TextField _name;
    int _score = 0;
    int _place = -1; ///< that of the latest score, or -1
    bool _isAsking = false;
    std::int64_t _lastTick = -2; ///< that of the last update
};

} // namespace pop

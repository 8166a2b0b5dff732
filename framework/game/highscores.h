// A table of the best scores and their players' names, which is kept from one run to the next.
#pragma once

#include "framework/game/textfield.h"

namespace pop {

/// The settings for a HighScores table, as in `{.title = "Best times", .lowestFirst = true}`.
struct HighScoresOptions {
    /// The table's heading. The scores are also saved under this name, with cGame's stored texts,
    /// so each table needs a different title.
    std::string title = "High scores";
    /// The number of rows in the table, from 1 to 10.
    int length = 5;
    /// Whether lower is better, as it is for times. If false, only a score above 0 earns a place.
    bool lowestFirst = false;
    PanelStyle style = {};
};

/// A high-score table that is kept from one run to the next. Keep one as a field of your game.
/// While the game is over, update it from adjustMenus, and draw it from drawHud:
///
///     if (phase() == pop::Phase::over) _scores.update(score());
///     if (phase() == pop::Phase::over) _scores.draw(hud);
///
/// The scores are saved as a stored text of the current game (see cGame::storedText). To save the
/// rest of its state with the game, list the field in POP_FIELDS.
class HighScores {
public:
    /// One row of the table: a player's name and score.
    struct Entry {
        std::string name;
        int score = 0;
    };

    HighScores() : HighScores(HighScoresOptions{}) {}
    /// Makes a table with these settings. A length that is not from 1 to 10 is an error.
    explicit HighScores(const HighScoresOptions& options);

    /// Call this in each tick after a game has ended. The first call records the score, and if that
    /// earns a place, the player is asked for a name. After that, Enter restarts the game as usual.
    void update(int score);
    /// Draws the table. It works without a call of update, so a title screen can show it too.
    void draw(Hud& hud) const;
    /// Whether the player is typing a name.
    bool isAskingName() const { return _isAsking && isOpen(); }
    /// Sets text to show in place of the title, such as "You win!". With "", the title shows again.
    void setHeading(std::string heading) { _heading = std::move(heading); }

    /// The rows of the table, best first. Of two equal scores, the older comes first.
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
    /// The row of the latest score, or -1.
    int _place = -1;
    bool _isAsking = false;
    /// The tick of the last update.
    std::int64_t _lastTick = -2;
};

} // namespace pop

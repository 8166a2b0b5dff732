#include "framework/game/highscores.h"

#include "framework/base/error.h"
#include "framework/game/game.h"
#include "framework/game/internal/menuinput.h"
#include "framework/game/internal/panel.h"
#include "framework/input/internal/characters.h"

#include <algorithm>
#include <charconv>
#include <fmt/format.h>
#include <sstream>

namespace pop {

namespace {

constexpr Real scoreRowHeight = 38;

void drawScoreRow(Hud& hud, const Rect& row, int place, const HighScores::Entry* entry) {
    drawInRow(hud, std::to_string(place + 1), {row.x + 8, row.y, 28, row.height},
              {22, place == 0 ? palette::amber : palette::slate, Align::right});
    if (entry)
        drawInRow(hud, std::to_string(entry->score),
                  {row.x + row.width - 110, row.y, 96, row.height},
                  {24, palette::amber, Align::right});
    else
        hud.panel({row.x + 52, row.y + row.height / 2, row.width - 66, 1.5f}, palette::slate, 0.2f);
}

} // namespace

HighScores::HighScores(const HighScoresOptions& options) : _options(options) {
    constexpr int longest = 10;
    if (options.length < 1 || options.length > longest)
        fail(fmt::format("pop::HighScores was given a length of {}. Use 1 to {}.", options.length,
                         longest));
}

// The stored text has a line for each entry, such as "1200 Amélie". Any other line is skipped.
std::vector<HighScores::Entry> HighScores::entries() const {
    const auto& texts = worldForMenu("pop::HighScores::entries", false).storedTexts;
    const auto found = texts.find(_options.title);
    std::istringstream lines(found == texts.end() ? "" : found->second);
    std::vector<Entry> table;
    for (std::string line; std::getline(lines, line);) {
        int score = 0;
        const auto [end, problem] = std::from_chars(line.data(), line.data() + line.size(), score);
        if (problem == std::errc() && *end == ' ') table.push_back({printablePart(end + 1), score});
    }
    std::stable_sort(table.begin(), table.end(), [this](const Entry& first, const Entry& second) {
        return _options.lowestFirst ? first.score < second.score : first.score > second.score;
    });
    if (std::ssize(table) > _options.length) table.resize(_options.length);
    return table;
}

int HighScores::placeOf(int score) const {
    int place = 0;
    for (const Entry& entry : entries())
        if (_options.lowestFirst ? entry.score <= score : entry.score >= score) ++place;
    return place < _options.length && (_options.lowestFirst || score > 0) ? place : -1;
}

bool HighScores::add(const std::string& name, int score) {
    World& world = worldForMenu("pop::HighScores::add", true);
    const int place = placeOf(score);
    if (place < 0) return false;
    std::vector<Entry> table = entries();
    table.insert(table.begin() + place, {printablePart(name), score});
    if (std::ssize(table) > _options.length) table.pop_back();
    std::string text;
    for (const Entry& entry : table) text += fmt::format("{} {}\n", entry.score, entry.name);
    world.storedTexts[_options.title] = text;
    return true;
}

bool HighScores::isOpen() const {
    return _lastTick >= worldForMenu("pop::HighScores", false).tick() - 1;
}

void HighScores::update(int score) {
    const World& world = worldForMenu("pop::HighScores::update", true);
    // A visit to another menu and back is not another game, so the score is not entered twice.
    if (world.menus.lastPlayedTick > _lastTick && (!isOpen() || world.game.gameover())) {
        _score = score;
        _isAsking = true;
        _name.setText("");
    }
    _lastTick = world.tick();
    if (!_isAsking) return;
    _place = placeOf(_score); // another copy of the game may change the table meanwhile
    _isAsking = _place >= 0 && !_name.update();
    if (_isAsking) return;
    const std::string name = CString(_name.text()).TrimLeft().TrimRight().str();
    add(name.empty() ? "Anonymous" : name, _score);
}

void HighScores::draw(Hud& hud) const {
    const World& world = worldForMenu("pop::HighScores::draw", false);
    std::vector<Entry> table = entries();
    const int marked = isOpen() && _place <= std::ssize(table) ? _place : -1;
    const bool isTyping = isAskingName() && marked >= 0;
    if (isTyping) table.insert(table.begin() + marked, {_name.text(), _score});

    const Real tableHeight = _options.length * scoreRowHeight;
    const Panel panel(_options.style, _heading.empty() ? _options.title : _heading,
                      tableHeight + (isOpen() ? typingHelpHeight : 0), hud.width(), hud.height());
    const Rect& area = panel.content();
    panel.draw(hud);
    for (int place = 0; place < _options.length; ++place) {
        const Rect row{area.x, area.y + place * scoreRowHeight, area.width, scoreRowHeight};
        const Rect name{row.x + 52, row.y, row.width - 170, row.height};
        const Entry* entry = place < std::ssize(table) ? &table[place] : nullptr;
        if (place == marked) panel.highlight(hud, row);
        if (isTyping && place == marked)
            drawWithCaret(hud, _name.text(), name, 24, _options.style.accent);
        else if (entry)
            drawInRow(hud, entry->name, name, {.size = 24});
        drawScoreRow(hud, row, place, entry);
    }

    const Real bottom = area.y + tableHeight;
    if (isTyping)
        return drawTypingHelp(hud, "Type your name, and then press Enter",
                              {area.x, bottom, area.width, typingHelpHeight});
    if (!isOpen()) return;
    drawInRow(hud, fmt::format("Your score was {}", _score), {area.x, bottom + 10, area.width, 22},
              {19, palette::slate, Align::center});
    if (!world.menus.isOpen() && !world.menus.keptKeys.test(VK_RETURN))
        drawInRow(hud, "Press Enter to play again", {area.x, bottom + 34, area.width, 24},
                  {21, palette::mint, Align::center});
}

void visitField(FieldVisitor& visitor, HighScores& scores) {
    visitor.beginList(6, FieldVisitor::Shape::fixed);
    visitField(visitor, scores._score);
    visitField(visitor, scores._place);
    visitField(visitor, scores._isAsking);
    visitField(visitor, scores._name);
    visitField(visitor, scores._heading);
    visitField(visitor, scores._lastTick);
    visitor.endList();
}

} // namespace pop

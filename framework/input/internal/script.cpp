#include "framework/input/internal/script.h"

#include "framework/base/cstring.h"
#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/limits.h"
#include "framework/base/internal/typedtext.h"
#include "framework/input/internal/characters.h"
#include "framework/input/internal/keynames.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <map>
#include <sstream>

namespace pop {

namespace {

constexpr double mostTicks = 1e9;
constexpr double mostPixels = 1e6;

// A hold or a tap has its own source, so that it does not end an earlier `down` of the same key.
constexpr InputQueue::Source lastingPress = 0;
constexpr InputQueue::Source briefPress = -1;

const std::map<std::string, const char*>& examplesByCommand() {
    static const std::map<std::string, const char*> examples = {
        {"hold", "hold Ctrl+Left 30"}, {"down", "down W"},   {"up", "up W"},
        {"wait", "wait 1.5s"},         {"tap", "tap Space"}, {"pointer", "pointer 400 300"},
        {"look", "look 12 -4"},        {"wheel", "wheel 2"}, {"stick", "stick 0 0.5 -1"},
        {"type", "type Amélie"}};
    return examples;
}

/// How many ticks a unit is. Nothing if the word is not one.
std::optional<double> ticksInUnit(const std::string& word) {
    CString unit = CString(word).MakeLower();
    if (unit.GetLength() > 2 && unit.Right(1) == "s") unit = unit.Left(unit.GetLength() - 1);
    if (unit == "tick" || unit == "frame") return 1;
    if (unit == "s" || unit == "sec" || unit == "second") return ticksPerSecond;
    if (unit == "ms" || unit == "millisecond") return ticksPerSecond / 1000.0;
    if (unit == "min" || unit == "minute") return 60 * ticksPerSecond;
    return std::nullopt;
}

/// The first quote, after the opening one, that only a comment follows; or npos.
std::size_t closingQuoteOf(const std::string& text) {
    for (std::size_t place = 0; (place = text.find('"', place + 1)) != std::string::npos;) {
        const std::size_t next = text.find_first_not_of(" \t", place + 1);
        if (next == std::string::npos || text[next] == '#') return place;
    }
    return std::string::npos;
}

} // namespace

/// One line's words, with the means to read them as keys and numbers.
class Script::Line {
public:
    explicit Line(const std::string& text) {
        std::istringstream words(text);
        std::string first;
        if (!(words >> first)) return;
        _rest = text.substr(text.find(first) + first.size());
        for (std::string word; words >> word;) _arguments.push_back(word);
        _command = CString(first).MakeLower().str();
        if (examplesByCommand().contains(_command)) return;
        std::vector<std::string> commands;
        for (const auto& example : examplesByCommand()) commands.push_back(example.first);
        const std::string nearest = nearestWord(first, commands);
        throw InputError(inQuotes(first) + " is not a command. " +
                         (isNearWord(first, nearest)
                              ? fmt::format("Did you mean \"{}\"?", nearest)
                              : fmt::format("The commands are {}.", fmt::join(commands, ", "))));
    }

    const std::string& command() const { return _command; }
    std::size_t size() const { return _arguments.size(); }

    [[noreturn]] void refuse(const std::string& problem) const {
        throw InputError(
            fmt::format("{}. Write it like \"{}\".", problem, examplesByCommand().at(_command)));
    }

    std::vector<Real> numbers(std::size_t count, double limit) const {
        if (size() != count) refuse(fmt::format("{} takes {} number(s)", _command, count));
        std::vector<Real> values;
        values.reserve(count);
        for (const std::string& word : _arguments) values.push_back(number(word, -limit, limit));
        return values;
    }

    /// How many words at the end make up the count: "30" and "1.5s" are one, and "1.5 s" is two.
    std::size_t countWords() const { return size() >= 2 && ticksInUnit(_arguments.back()) ? 2 : 1; }

    std::int64_t ticks() const {
        std::string count = joined(size() - countWords(), size());
        const std::size_t unitStart = count.find_last_of("0123456789.") + 1;
        const std::optional<double> unit =
            unitStart > 0 ? ticksInUnit(count.substr(unitStart)) : std::nullopt;
        if (unit) count.erase(unitStart);
        const double scale = unit.value_or(1);
        const double exact = scale * number(count, 0, mostTicks / scale);
        if (scale == 1 && exact != std::floor(exact))
            refuse(fmt::format("{} is not a whole number of ticks; seconds need an s", count));
        return std::max<std::int64_t>(std::llround(exact), exact > 0 ? 1 : 0);
    }

    /// The rest of the line, less its comment. Quotes round it keep a # and spaces at its ends.
    std::string literalText() const {
        std::string text = CString(_rest).TrimLeft().str();
        if (text.starts_with('"')) {
            const std::size_t end = closingQuoteOf(text);
            if (end == std::string::npos) refuse("the text has no closing quote");
            text = text.substr(1, end - 1);
        } else {
            const std::string spaced = ' ' + text;
            text = CString(text.substr(0, std::min(spaced.find(" #"), spaced.find("\t#"))))
                       .TrimRight()
                       .str();
        }
        if (text.empty()) refuse("type needs some text, in quotes if it starts with #");
        if (printablePart(text) != text)
            refuse("the text has a tab or a control character in it, or is not saved as UTF-8");
        return text;
    }

    /// The keys that the first words name, such as "Ctrl+Left" or "ctrl + page up".
    std::vector<int> chord(std::size_t wordCount) const {
        if (wordCount == 0) refuse(_command + " needs a key");
        // Words are joined so that "page up" works. Two keys need a + or a - between them.
        for (std::size_t index = 1; index < wordCount; ++index) {
            const std::string& before = _arguments[index - 1];
            const std::string& word = _arguments[index];
            const bool linked = before.ends_with('+') || before.ends_with('-') ||
                                word.starts_with('+') || word.starts_with('-');
            if (!linked && (std::isdigit(static_cast<unsigned char>(word.front())) ||
                            (keyCode(before) && !keyCode(before + word))))
                refuse(fmt::format("{} cannot follow {}", inQuotes(word), before));
        }
        return chordCodes(joined(0, wordCount));
    }

private:
    std::string joined(std::size_t first, std::size_t end) const {
        std::string text;
        for (std::size_t index = first; index < end; ++index) text += _arguments[index];
        return text;
    }

    double number(const std::string& word, double lo, double hi) const {
        std::istringstream stream(word);
        stream.imbue(std::locale::classic());
        double value = 0;
        if (!(stream >> value) || !stream.eof()) refuse(inQuotes(word) + " is not a number");
        if (value < lo || value > hi)
            refuse(fmt::format("{} is outside {:.0f} to {:.0f}", inQuotes(word), lo, hi));
        return value;
    }

    std::string _command;
    std::string _rest; ///< all that follows the command
    std::vector<std::string> _arguments;
};

Script::Script(std::string_view text, const std::string& name) {
    forEachTypedLine(
        text, name, [this](const std::string& line) { addLine(Line(line)); }, "type");
}

Script Script::fromFile(const std::string& path) {
    return {readFile(path, limits::scriptMegabytes), path};
}

void Script::addKeys(const std::vector<int>& chord, bool down, InputQueue::Source source,
                     std::int64_t ticks) {
    const auto action = [=](InputQueue& queue) {
        for (const int code : chord) down ? queue.down(code, source) : queue.up(code, source);
    };
    _steps.push_back({action, ticks});
}

void Script::addLine(const Line& line) {
    const std::string& command = line.command();
    if (command == "down" || command == "up") {
        addKeys(line.chord(line.size()), command == "down", lastingPress, 0);
    } else if (command == "tap") {
        addKeys(line.chord(line.size()), true, briefPress, 1);
        addKeys(line.chord(line.size()), false, briefPress, 1);
    } else if (command == "hold") {
        if (line.size() <= line.countWords()) line.refuse("hold takes a key and a count");
        const std::int64_t ticks = line.ticks();
        const std::vector<int> chord = line.chord(line.size() - line.countWords());
        if (ticks == 0) return;
        addKeys(chord, true, briefPress, ticks);
        addKeys(chord, false, briefPress, 0);
    } else if (command == "wait") {
        if (line.size() != line.countWords()) line.refuse("wait takes one count");
        _steps.push_back({nullptr, line.ticks()});
    } else if (command == "type") {
        _steps.push_back({[text = line.literalText()](InputQueue& queue) { queue.type(text); }, 1});
    } else if (command == "pointer") {
        const std::vector<Real> xy = line.numbers(2, mostPixels);
        const CPoint pointer(static_cast<int>(std::lround(xy[0])),
                             static_cast<int>(std::lround(xy[1])));
        _steps.push_back({[=](InputQueue& queue) { queue.setPointer(pointer); }});
    } else if (command == "look") {
        const std::vector<Real> xy = line.numbers(2, mostPixels);
        _steps.push_back({[=](InputQueue& queue) { queue.addMouseMotion({xy[0], xy[1]}); }});
    } else if (command == "wheel") {
        const Real notches = line.numbers(1, mostPixels).front();
        _steps.push_back({[=](InputQueue& queue) { queue.addWheel(notches); }});
    } else if (command == "stick") {
        const std::vector<Real> values = line.numbers(3, mostPixels);
        const int index = static_cast<int>(values[0]);
        if (index != values[0] || index < 0 || index >= Input::stickCount)
            line.refuse("the sticks are 0 to 7");
        if (std::max(std::abs(values[1]), std::abs(values[2])) > 1)
            line.refuse("the stick's position is outside -1 to 1");
        const cVector2 position(values[1], values[2]);
        _steps.push_back({[=](InputQueue& queue) { queue.setStick(index, position); }});
    }
}

bool Script::feed(InputQueue& queue) {
    while (_ticksLeft == 0) {
        if (_nextStep == _steps.size()) return false;
        const Step& step = _steps[_nextStep++];
        if (step.action) step.action(queue);
        _ticksLeft = step.ticks;
    }
    --_ticksLeft;
    return true;
}

} // namespace pop

// Input that a person has typed, such as "hold Ctrl+Left 30". The format is in docs/files.md.
#pragma once

#include "framework/input/internal/inputqueue.h"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace pop {

class Script {
public:
    /// Reads the whole text. A bad line is an InputError that starts "name:line:".
    Script(std::string_view text, const std::string& name);
    static Script fromFile(const std::string& path);

    /// Gives the queue all that happens before the next tick. False once no tick is left.
    bool feed(InputQueue& queue);

private:
    /// Something done at once, and then a number of ticks.
    struct Step {
        std::function<void(InputQueue&)> action;
        std::int64_t ticks = 0;
    };
    class Line;

    void addLine(const Line& line);
    void addKeys(const std::vector<int>& chord, bool down, InputQueue::Source source,
                 std::int64_t ticks);

    std::vector<Step> _steps;
    std::size_t _nextStep = 0;
    std::int64_t _ticksLeft = 0;
};

} // namespace pop

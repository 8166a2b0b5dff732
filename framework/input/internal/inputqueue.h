// Gathers what devices, scripts and tests do between two ticks into the next tick's Input.
#pragma once

#include "framework/input/input.h"

#include <set>
#include <string_view>
#include <utility>

namespace pop {

/// The key that a laptop lacks, or a desktop keeps for itself, which this one also presses; or 0.
int standsInFor(int vkcode);

class InputQueue {
public:
    /// Tells apart things that hold the same code, such as the two Shift keys, or a key and a
    /// gamepad's button. A code is down while any source holds it.
    using Source = int;

    /// How far a stick or a trigger must go to count as a key.
    static constexpr Real pushed = 0.45f;

    /// Also presses the key that this one stands in for on a laptop, such as Insert for `=`.
    void down(int vkcode, Source source = 0);
    void up(int vkcode, Source source = 0);
    /// Lets go of every key, and centres the sticks.
    void releaseAll();

    /// Control characters, and bytes that are not UTF-8, are left out.
    void type(std::string_view text);

    void setPointer(CPoint pointer) { _next.pointer = pointer; }
    void addMouseMotion(const cVector2& pixels) { _next.mouseDelta += pixels; }
    cVector2 mouseMotion() const { return _next.mouseDelta; }
    void addWheel(Real notches) { _next.wheel += notches; }
    /// A position longer than 1 is shortened. A left stick also presses its own pad's arrows.
    void setStick(int index, const cVector2& position);
    void add(const Command& command) { _next.commands.push_back(command); }

    /// For a game that believes these keys are down: the next tick tells it what really is.
    void correct(const std::set<std::uint8_t>& believedDown);
    std::vector<Command> takeCommands() { return std::exchange(_next.commands, {}); }
    /// The next tick's input. The pointer and the sticks stay where they are for the one after.
    Input take();
    /// Commands are left out: they were meant for the game that is running now.
    void Serialize(CArchive& ar);

private:
    void change(int vkcode, Source source, bool down);
    bool isDown(int vkcode) const;

    Input _next;
    std::set<std::pair<int, Source>> _held;
};

} // namespace pop

#pragma once

#include <utility>

class cCritter;

namespace pop {

/// While one lives, a sprite's `draw` can ask which critter it is being drawn for.
class DrawnCritter {
public:
    explicit DrawnCritter(const cCritter& critter) : _outer(std::exchange(innermost, &critter)) {}
    ~DrawnCritter() { innermost = _outer; }
    DrawnCritter(const DrawnCritter&) = delete;
    DrawnCritter& operator=(const DrawnCritter&) = delete;

    /// Null if the sprite is being drawn by other code than cCritter's.
    static const cCritter* current() { return innermost; }

private:
    static inline const cCritter* innermost = nullptr;
    const cCritter* _outer;
};

} // namespace pop

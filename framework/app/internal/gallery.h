// The page on which a player picks one of a program's games.
#pragma once

#include "framework/app/internal/console.h"

namespace pop {

class Gallery {
public:
    Gallery(Console& console, const std::vector<GameEntry>& games)
        : _console(console), _games(games) {}
    /// Returns the name that was chosen, or nothing if the player quits.
    std::optional<std::string> choose();

private:
    /// Returns true if the selected game has been chosen.
    bool handle(const SDL_Event& event);
    bool pressKey(int vkcode);
    void addNextPicture();
    int columns() const;
    Rect tileOf(int index) const;
    void draw();

    Console& _console;
    const std::vector<GameEntry>& _games;
    std::vector<std::shared_ptr<const Image>> _pictures; ///< one is added in each frame
    DrawList _page;
    cVector2 _size{800, 600}; ///< in the Hud's units
    int _selected = 0;
};

} // namespace pop

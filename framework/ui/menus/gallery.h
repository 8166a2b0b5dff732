// The page on which a player picks one of a program's games.
#pragma once

#include "framework/platform/devices.h"
#include "framework/ui/menus/menumodel.h"

namespace pop {

class Gallery {
public:
    Gallery(Devices& devices, WindowSettings& settings, const std::vector<GameEntry>& games)
        : _devices(devices), _settings(settings), _games(games) {}

    /// Handles a frame's events, and draws it. The player's choice is left in the settings.
    void frame();

private:
    void handle(const SDL_Event& event);
    void pressKey(int vkcode);
    void addNextPicture();
    int columns() const;
    Rect tileOf(int index) const;
    void draw();

    Devices& _devices;
    WindowSettings& _settings;
    InputQueue _padKeys;
    const std::vector<GameEntry>& _games;
    std::vector<std::shared_ptr<const Image>> _pictures; ///< one is added in each frame
    DrawList _page;
    cVector2 _size{800, 600}; ///< in the Hud's units
    int _selected = 0;
};

} // namespace pop

#pragma once

#include "framework/app/internal/gamewindow.h"
#include "tests/support/support.h"

namespace test {

/// Someone at a window, who reads its menus and pages and clicks on their words. The window needs
/// no display, and runs a frame only when it is asked to, so nothing depends on a clock.
class Visitor {
public:
    explicit Visitor(const pop::GameEntry& game);

    pop::Session& session() { return _session; }
    cGame& game() { return *_session.doc().pgame(); }
    pop::Console& console() { return _console; }

    void runFrames(int count);
    /// Whether the latest frame has these words, other than in the game's own picture.
    bool sees(const std::string& words) const { return placeOf(words).has_value(); }
    /// How many corners the latest frame has in this colour, other than in the game's own picture.
    static int cornersIn(COLORREF color);
    /// On the last place where they are drawn.
    void click(const std::string& words);
    void click(CPoint place);
    void hold(SDL_Scancode key, bool down, Uint16 modifiers = KMOD_NONE);
    void press(SDL_Scancode key, Uint16 modifiers = KMOD_NONE);
    void type(const std::string& text);

private:
    static std::optional<CPoint> placeOf(std::string words);

    /// It is the working folder, and holds the player's own files.
    struct Home : Scratch {
        Home();
        ~Home();
        std::filesystem::path before = std::filesystem::current_path();
    } _home;
    CPoint _pointer{-1, -1};
    pop::Session _session;
    pop::Console _console;
    pop::GameWindow _window{_console, _session, nullptr};
};

} // namespace test

#pragma once

#include "framework/app/internal/program.h"
#include "tests/support/support.h"

namespace test {

/// Someone at a window, who reads its menus and pages and clicks on their words. The window needs
/// no display, and runs a frame only when it is asked to, so nothing depends on a clock.
class Visitor {
public:
    /// It starts the game. Given several, it waits in the gallery.
    explicit Visitor(const std::vector<pop::GameEntry>& games);
    explicit Visitor(const pop::GameEntry& game) : Visitor(std::vector{game}) {}

    pop::Program& program() { return _program; }
    pop::Session& session() { return *_program.session(); }
    cGame& game() { return *session().doc().pgame(); }
    bool hasQuit() const { return _hasQuit; }

    /// The program gets it in the next frame.
    void post(SDL_Event event);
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
    pop::Program _program;
    bool _hasQuit = false;
};

} // namespace test

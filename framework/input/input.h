// Everything that reaches a game from outside in one tick. A seed and a list of these is a run.
#pragma once

#include "framework/base/archive.h"
#include "framework/math/vector.h"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace pop {

/// A key or a mouse button going down or up.
struct KeyEvent {
    std::uint8_t code = 0; ///< a VK_ code
    bool down = false;

    bool operator==(const KeyEvent&) const = default;         ///< whether both fields are alike
    void Serialize(CArchive& ar) { ar.transfer(code, down); } ///< stores or loads it
};

/// The ways of looking that the View menu offers. Replays store these numbers.
enum class ViewMode : std::uint8_t { flat = 0, fly = 1, ride = 2 };

/// A choice from a menu, or a change to the window.
struct Command {
    /// Replays store these numbers. Beside each kind are its arguments.
    enum class Kind : std::uint8_t {
        resize = 0,          ///< the width and height, in pixels, that the views share
        split = 1,           ///< how many views, from 1 to 4
        activateView = 2,    ///< its index
        viewMode = 3,        ///< a ViewMode, for the active view
        resetViewpoint = 4,  ///< none
        restart = 5,         ///< none
        pause = 6,           ///< 1 or 0
        shield = 7,          ///< 1 or 0
        autoplay = 8,        ///< 1 or 0
        load = 9,            ///< none; the data is a save
        tool = 10,           ///< a pop::Tool, for the active view
        trackPlayer = 11,    ///< 1 or 0
        background = 12,     ///< as for CPopView::setUseBackground
        wireframe = 13,      ///< 1 or 0
        wrapflag = 14,       ///< as for cGame::setWrapflag
        seedcount = 15,      ///< how many
        spritetype = 16,     ///< an ST_ constant
        runspeed = 17,       ///< in percent
        playerListener = 18, ///< none; the data names the class
        bulletClass = 19,    ///< none; the data names the class
        releaseMouse = 20,   ///< none
        camera = 21,         ///< its number key, less 1; -1 is the view's own viewer
        gizmos = 22,         ///< 1 or 0
        openFile = 23,       ///< 1 if a refusal should end the run; the data is the path
        poseView = 24,       ///< none; the data is the JSON of the MCP server's `view` tool
        /// Whose field it is, as an id and a part of a pop::FieldSection; the part is 0 for a value
        /// that every critter has. The data is the field and its value, as in "velocity 1 0 0" or
        /// "_worth 5".
        edit = 25,
        critterListener = 26, ///< a critter's id; the data names the class
        stored = 27, ///< none; the data is a value from another copy of the game, as in "4200 best"
        storedText = 28, ///< the length of a name; the data is that name, and then its text
    };
    static constexpr Kind lastKind = Kind::storedText;

    Kind kind = Kind::restart;
    int first = 0;
    int second = 0;
    std::string data = {};

    bool operator==(const Command&) const = default; ///< whether every field is alike
};

/// All that reaches a game from outside in one tick.
struct Input {
    static constexpr int padCount = 4;
    static constexpr int stickCount = 2 * padCount; ///< each pad's left one, and then its right

    std::vector<Command> commands;
    std::vector<KeyEvent> keys; ///< in order, since a modifier counts only if it came first
    CPoint pointer;             ///< pixels from the top left of the area that the views share
    cVector2 mouseDelta;        ///< pixels, right and down
    Real wheel = 0;             ///< notches, away from the player
    std::array<cVector2, stickCount> sticks; ///< right and up, at most 1 long
    bool timeless = false; ///< only the commands are carried out, and no tick runs
    std::string text = {}; ///< what has been typed, in UTF-8

    bool operator==(const Input&) const = default; ///< whether every field is alike
};

} // namespace pop

// Everything that reaches a game from outside in one tick. A seed and a list of these inputs are
// enough to repeat a run exactly.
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
    std::uint8_t code = 0; ///< The key's VK_ code, such as VK_LEFT.
    bool down = false;

    /// Whether both fields are equal.
    bool operator==(const KeyEvent&) const = default;
    /// Saves or loads the event.
    void Serialize(CArchive& ar) { ar.transfer(code, down); }
};

/// The View menu's choices: `flat` is 2D, `fly` is 3D with a free viewer, and `ride` is 3D with a
/// viewer that rides with the player. Replays store these numbers.
enum class ViewMode : std::uint8_t { flat = 0, fly = 1, ride = 2 };

/// A choice from a menu, or a change to the window.
struct Command {
    /// What a command does. Each kind's comment says what goes in the command's `first`, `second`
    /// and `data`. Replays store these numbers.
    enum class Kind : std::uint8_t {
        /// Resizes the area that the views share to `first` by `second` pixels.
        resize = 0,
        /// Splits the window into `first` views, from 1 to 4.
        split = 1,
        /// Makes the view whose index is `first` the active one.
        activateView = 2,
        /// Sets the active view's mode to `first`, a ViewMode.
        viewMode = 3,
        /// Puts the active view's viewer back where it started. It takes no arguments.
        resetViewpoint = 4,
        /// Restarts the game. It takes no arguments.
        restart = 5,
        /// Pauses the game if `first` is 1, and resumes it if that is 0.
        pause = 6,
        /// Turns the player's shield on if `first` is 1, and off if that is 0.
        shield = 7,
        /// Turns autoplay on if `first` is 1, and off if that is 0.
        autoplay = 8,
        /// Loads the save whose bytes are in `data`.
        load = 9,
        /// Sets the active view's cursor tool to `first`, a pop::Tool.
        tool = 10,
        /// Makes the active view track the player if `first` is 1, and stop if that is 0.
        trackPlayer = 11,
        /// Passes `first` to the active view's CPopView::setUseBackground.
        background = 12,
        /// Turns the active view's wireframe on if `first` is 1, and off if that is 0.
        wireframe = 13,
        /// Passes `first` to cGame::setWrapflag.
        wrapflag = 14,
        /// Passes `first`, a number of critters, to cGame::setSeedcount.
        seedcount = 15,
        /// Passes `first`, an ST_ constant, to cGame::setSpritetype.
        spritetype = 16,
        /// Sets the run speed to `first` percent.
        runspeed = 17,
        /// Gives the player a new listener, of the class that `data` names.
        playerListener = 18,
        /// Makes the player fire bullets of the class that `data` names.
        bulletClass = 19,
        /// Releases a captured mouse. It takes no arguments.
        releaseMouse = 20,
        /// Shows a camera. `first` is its number key minus 1, or -1 for the view's own viewer.
        camera = 21,
        /// Shows the cameras' gizmos if `first` is 1, and hides them if that is 0.
        gizmos = 22,
        /// Passes the path in `data` to cGame::onFile. If `first` is 1, a file that the game
        /// refuses ends the run.
        openFile = 23,
        /// Aims the active view. `data` is the JSON of the MCP server's `view` tool.
        poseView = 24,
        /// Edits a field. `first` and `second` say whose it is, as the id and the part of a
        /// pop::FieldSection; the part is 0 for a value that every critter has. `data` is the field
        /// and its new value, as in "velocity 1 0 0" or "_worth 5".
        edit = 25,
        /// Gives the critter whose id is `first` a new listener, of the class that `data` names.
        critterListener = 26,
        /// Sets a stored value that came from another copy of the game. `data` is the value and its
        /// name, as in "4200 best".
        stored = 27,
        /// Sets a stored text. `data` is its name and then the text, and `first` is the length of
        /// the name.
        storedText = 28,
    };
    static constexpr Kind lastKind = Kind::storedText;

    Kind kind = Kind::restart;
    int first = 0;
    int second = 0;
    std::string data = {};

    /// Whether every field is equal.
    bool operator==(const Command&) const = default;
};

/// All that reaches a game from outside in one tick.
struct Input {
    static constexpr int padCount = 4;
    /// The number of sticks. Each pad has two: its left one comes first, and then its right.
    static constexpr int stickCount = 2 * padCount;

    std::vector<Command> commands;
    /// The presses and releases, in order. Ctrl or Shift modifies only a key that comes after it.
    std::vector<KeyEvent> keys;
    /// The mouse pointer, in pixels from the top left of the area that the views share.
    CPoint pointer;
    /// How far the mouse moved, in pixels. Right and down are positive.
    cVector2 mouseDelta;
    /// How many notches the mouse wheel turned. Away from the player is positive.
    Real wheel = 0;
    /// The gamepad sticks. Right and up are positive, and each vector's length is at most 1.
    std::array<cVector2, stickCount> sticks;
    /// If true, only the commands are carried out, and no time passes.
    bool timeless = false;
    /// The text that was typed in this tick, in UTF-8.
    std::string text = {};

    /// Whether every field is equal.
    bool operator==(const Input&) const = default;
};

} // namespace pop

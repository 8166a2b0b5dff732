// What the command line asks of a run.
#pragma once

#include "framework/input/input.h"

#include <optional>
#include <string>

namespace pop {

/// A path that was not given is empty.
struct Options {
    std::string program = "pop";    ///< the executable's name, without its folder
    std::string invocation = "pop"; ///< and as it was typed
    std::string game = {};
    std::string file = {}; ///< for the game's onFile
    bool list = false;
    bool mcp = false;
    bool resume = false;
    std::optional<std::uint32_t> seed = {};
    std::optional<ViewMode> view = {};
    std::optional<CPoint> size = {};
    bool headless = false;
    std::optional<std::int64_t> ticks = {};
    std::string script = {};
    std::string record = {};
    std::string replay = {};
    std::string save = {};
    std::string load = {};
    std::string screenshot = {};
    std::string state = {};
    std::string toTest = {};
    std::string frames = {};
};

} // namespace pop

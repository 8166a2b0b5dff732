// The command line, which `pop` and every program made with pop::run share.
#pragma once

#include "framework/input/input.h"

#include <optional>
#include <string>

namespace pop {

/// A path that was not given is empty.
struct Options {
    std::string game;
    bool list = false;
    std::optional<std::uint32_t> seed;
    std::optional<ViewMode> view;
    std::optional<CPoint> size;
    bool headless = false;
    std::optional<std::int64_t> ticks;
    std::string script;
    std::string record;
    std::string replay;
    std::string save;
    std::string load;
    std::string screenshot;
    std::string state;
};

/// Gives nothing once it has answered --help. Bad usage is an InputError.
std::optional<Options> parseOptions(int argc, const char* const* argv);

} // namespace pop

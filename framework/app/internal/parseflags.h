#pragma once

#include "framework/base/error.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace pop {

/// Returns false once it has answered --help. Bad usage is an InputError.
inline bool parseFlags(CLI::App& app, int argc, const char* const* argv) {
    try {
        app.parse(argc, argv);
    } catch (const CLI::CallForHelp&) {
        fmt::print("{}", app.help());
        return false;
    } catch (const CLI::ParseError& error) {
        throw InputError(fmt::format("{}. See --help.", error.what()));
    }
    return true;
}

} // namespace pop

// The flags, which `pop` and every program made with pop::run share.
#pragma once

#include "framework/session/options.h"

namespace pop {

/// Gives nothing once it has answered --help. Bad usage is an InputError.
std::optional<Options> parseOptions(int argc, const char* const* argv);

} // namespace pop

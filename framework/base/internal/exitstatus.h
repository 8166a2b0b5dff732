#pragma once

#include "framework/base/error.h"
#include "framework/base/internal/system/signals.h"
#include "framework/base/log.h"

namespace pop {

/// Runs a program's body, and returns its status. An exception is printed, and gives 2 if it is for
/// bad usage or a bad file, and otherwise 1.
template <class Body> int exitStatusOf(Body body) {
    system::surviveFileSizeLimit();
    const system::Utf8Console console;
    try {
        return body();
    } catch (const std::exception& error) {
        log(std::string("error: ") + error.what());
        return dynamic_cast<const InputError*>(&error) ? 2 : 1;
    }
}

} // namespace pop

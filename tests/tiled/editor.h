// Running the Tiled editor's programs. The tests in this folder are for `make tiled`.
#pragma once

#include "tests/support/support.h"

namespace test {

/// Runs shell commands with no display, and with none of the user's settings.
inline void runTiled(const Scratch& folder, const std::string& commands) {
    const Outcome outcome = folder.shell("set -e; export QT_QPA_PLATFORM=offscreen HOME=\"$PWD\" "
                                         "XDG_CONFIG_HOME= XDG_RUNTIME_DIR=\"$PWD\"\n" +
                                         commands);
    CPPUNIT_ASSERT_EQUAL_MESSAGE(commands + "\n" + outcome.errors, 0, outcome.status);
}

} // namespace test

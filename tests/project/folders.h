// The order of the folders, as in docs/architecture.md.
#pragma once

#include "tests/support/support.h"

namespace test {

/// A folder may use only itself and those before it.
inline constexpr std::array folderOrder = {"framework/base/",
                                           "framework/math/",
                                           "framework/input/",
                                           "framework/graphics/",
                                           "framework/assets/",
                                           "framework/core/",
                                           "framework/sprites/",
                                           "framework/forces/",
                                           "framework/critters/",
                                           "framework/levels/",
                                           "framework/game/",
                                           "framework/avatar/",
                                           "listeners/",
                                           "framework/document/",
                                           "framework/media/",
                                           "framework/session/",
                                           "framework/render/",
                                           "framework/platform/",
                                           "framework/ui/",
                                           "framework/mcp/",
                                           "framework/app/",
                                           "framework/popkit.h",
                                           "framework/testing/",
                                           "framework/popkit_test.h",
                                           "framework/course/",
                                           "games/",
                                           "tests/"};

inline std::size_t rankOf(const std::string& path) {
    for (std::size_t rank = 0; rank < folderOrder.size(); ++rank)
        if (path.starts_with(folderOrder[rank])) return rank;
    CPPUNIT_FAIL(path + " is in no known folder");
    return 0;
}

} // namespace test

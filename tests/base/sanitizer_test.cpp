#include "tests/support/support.h"

#include "framework/base/internal/sanitizer.h"

#include <SDL.h>
#include <thread>

POP_TEST(LeakCheck, survivesADriversThreadBlockWhereverThatLies) {
    void* library = SDL_LoadObject(POPKIT_THREADBLOCK);
    CHECK(library != nullptr);
    const auto threadBlock =
        reinterpret_cast<const void* (*)()>(SDL_LoadFunction(library, "threadBlock"));

    // The checker takes a block that is 16 bytes into a page to have a header. Each thread gets a
    // new block from the sanitizer, so one soon lies there.
    bool metAwkwardBlock = false;
    for (int attempt = 0; attempt < 2000 && !metAwkwardBlock; ++attempt)
        std::thread([&] {
            metAwkwardBlock = reinterpret_cast<std::uintptr_t>(threadBlock()) % 4096 == 16;
            if (metAwkwardBlock) pop::hasLeaked();
        }).join();
    CHECK(metAwkwardBlock || !pop::runsUnderSanitizer());
    CHECK(!pop::hasLeaked());
}

// Two tests that each wait for the other, and so pass only if they run at the same time.
#include <popkit_test.h>

#include <filesystem>
#include <thread>

static void meet(const char* mine, const char* other) {
    CPPUNIT_ASSERT(std::filesystem::create_directory(mine));
    while (!std::filesystem::exists(other)) std::this_thread::yield();
}

POP_TEST(Rendezvous, first) {
    meet("first", "second");
}

POP_TEST(Rendezvous, second) {
    meet("second", "first");
}

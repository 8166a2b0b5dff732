// This is alone in its archive, so the linker takes it only for a program that has no main.
#include "framework/testing/runner.h"

#include <cstdio>
#include <cstring>

#ifdef __GLIBC__
/// It runs before any static object is constructed, so that one that crashes still leaves a report.
/// Only the GNU C library gives such a function the arguments.
[[gnu::constructor(101)]] static void writeEarlyReport(int argc, char** argv) {
    for (int index = 1; index + 1 < argc; ++index) {
        if (std::strcmp(argv[index], "--gradescope") != 0) continue;
        if (std::FILE* file = std::fopen(argv[index + 1], "w")) {
            std::fputs(R"({"score": 0, "output": "The program ended before its tests were over. )"
                       R"(Look at your static and global objects."})",
                       file);
            std::fclose(file);
        }
    }
}
#endif

int main(int argc, char** argv) {
    return pop::runTests(argc, argv);
}

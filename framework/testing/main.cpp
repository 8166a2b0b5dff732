// This is alone in its archive, so the linker takes it only for a program that has no main.
#include "framework/testing/runner.h"

int main(int argc, char** argv) {
    return pop::runTests(argc, argv);
}

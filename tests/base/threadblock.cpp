// A library that, like a graphics driver, is loaded late and keeps memory for each thread.
#include <array>

extern "C" const void* threadBlock() {
    thread_local std::array<char, 16> block;
    return block.data();
}

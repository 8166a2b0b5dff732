#include "framework/media/allocationcap.h"

#include <SDL.h>

namespace pop {

bool AllocationCap::allows(std::size_t bytes) {
    if (!current || bytes <= current->_bytes) return true;
    current->_reached = true;
    return false;
}

AllocationCap::AllocationCap(std::size_t bytes) : _bytes(bytes) {
    current = this;
    // These only wrap SDL's own functions, so they can be put in at any time, and left in.
    static SDL_malloc_func allocate = nullptr;
    static SDL_calloc_func allocateZeroed = nullptr;
    static SDL_realloc_func reallocate = nullptr;
    if (allocate) return;
    SDL_free_func release = nullptr;
    SDL_GetMemoryFunctions(&allocate, &allocateZeroed, &reallocate, &release);
    SDL_SetMemoryFunctions([](std::size_t size) { return allows(size) ? allocate(size) : nullptr; },
                           [](std::size_t count, std::size_t size) {
                               return allows(count * size) ? allocateZeroed(count, size) : nullptr;
                           },
                           [](void* block, std::size_t size) {
                               return allows(size) ? reallocate(block, size) : nullptr;
                           },
                           release);
}

AllocationCap::~AllocationCap() {
    current = nullptr;
}

} // namespace pop

#include "tests/support/allocations.h"

#include <atomic>
#include <cstdlib>
#include <new>

namespace {
std::atomic<std::int64_t> allocationsSoFar = 0;
std::atomic<std::int64_t> bytesSoFar = 0;
} // namespace

std::int64_t test::allocatedBytes() {
    return bytesSoFar;
}

std::int64_t test::allocationCount() {
    return allocationsSoFar;
}

void* operator new(std::size_t size) {
    allocationsSoFar.fetch_add(1, std::memory_order_relaxed);
    bytesSoFar.fetch_add(static_cast<std::int64_t>(size), std::memory_order_relaxed);
    if (void* block = std::malloc(size > 0 ? size : 1)) return block;
    throw std::bad_alloc();
}

// The usual one calls the one above, but AddressSanitizer's does not.
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return operator new(size);
}

// Inlined, these would make g++ warn that free is given what new made.
[[gnu::noinline]] void operator delete(void* block) noexcept {
    std::free(block);
}

[[gnu::noinline]] void operator delete(void* block, std::size_t /*size*/) noexcept {
    std::free(block);
}

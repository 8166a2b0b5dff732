// Counts heap allocations. Linking allocations.cpp replaces operator new for the whole program,
// which would blind AddressSanitizer to mismatched deletes, so the main test program does not.
#pragma once

#include <cstdint>

namespace test {

/// How often operator new has been called so far.
std::int64_t allocationCount();
/// All that it has been asked for, whether or not that has been freed since.
std::int64_t allocatedBytes();

} // namespace test

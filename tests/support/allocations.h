// Counts heap allocations. Linking allocations.cpp replaces operator new for the whole program,
// which would blind AddressSanitizer to mismatched deletes, so the main test program does not.
#pragma once

#include <cstdint>

namespace test {

/// How often operator new has been called so far.
std::int64_t allocationCount();

} // namespace test

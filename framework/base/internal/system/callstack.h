// The calls that are in progress, with their places in the source code.
#pragma once

#include <cstdint>
#include <string_view>

namespace pop::system {

/// One call. Its texts stay valid until the program ends.
struct StackFrame {
    std::string_view file; ///< the full path
    int line = 0;
    std::string_view function; ///< usually as the compiler has mangled it; it may be empty
};

enum class StackWalk : std::uint8_t {
    complete,
    damaged,    ///< the outer calls could not be found
    unsupported ///< Popkit was built without libbacktrace
};

/// Visits each call in this program's own file that has debug information, innermost first. A
/// function that was inlined counts as a call. It is safe in a crash, since it uses no heap.
StackWalk walkCallStack(void (*visit)(const StackFrame& frame));

} // namespace pop::system

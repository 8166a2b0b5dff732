#pragma once

#include <cstddef>

namespace pop {

/// SDL's decoders make room for what a file's heading claims before they read the rest. While one
/// of these lives, SDL is refused any block over the size, on this thread, so a false claim costs
/// nothing.
class AllocationCap {
public:
    explicit AllocationCap(std::size_t bytes);
    ~AllocationCap();
    AllocationCap(const AllocationCap&) = delete;
    AllocationCap& operator=(const AllocationCap&) = delete;

    bool wasReached() const { return _reached; }

private:
    static bool allows(std::size_t bytes);

    std::size_t _bytes;
    bool _reached = false;
    static inline thread_local AllocationCap* current = nullptr;
};

} // namespace pop

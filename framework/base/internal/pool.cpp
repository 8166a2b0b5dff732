#include "framework/base/internal/pool.h"

#include "framework/base/internal/neverdestroyed.h"
#include "framework/base/internal/sanitizer.h"
#include "framework/base/internal/system/system.h"

#include <array>
#include <cstdint>
#include <cstring>
#include <new>
#include <span>
#include <unordered_map>
#include <utility>

namespace pop::pool {

namespace {

constexpr std::size_t slabBytes = std::size_t{1} << 17; // slabs are aligned to this too
constexpr std::size_t grain = 16;
constexpr std::size_t cacheLine = 64;
constexpr std::size_t largestPooled = 2048;

struct FreeBlock {
    FreeBlock* next;
};

struct KnownSlab {
    std::uintptr_t number;
    std::size_t blockSize;
};

struct Pools {
    std::span<std::byte> spare;                 ///< for the next slabs
    std::array<KnownSlab, 1024> lastLookedUp{}; ///< in front of blockSizeBySlab, which is slower
    std::array<FreeBlock*, largestPooled / grain + 1> freeLists{};
    std::unordered_map<std::uintptr_t, std::size_t> blockSizeBySlab;
    std::unordered_map<std::uintptr_t, std::align_val_t> alignmentBySingleBlock;
};

Pools& pools() {
    static NeverDestroyed<Pools> instance;
    return *instance;
}

// Inverted, so that the table of single blocks does not hide a leak by pointing at it.
std::uintptr_t singleKey(const void* block) {
    return ~reinterpret_cast<std::uintptr_t>(block);
}

/// 0 if the address is in no slab.
std::size_t blockSizeAt(const void* address) {
    const std::uintptr_t number = reinterpret_cast<std::uintptr_t>(address) / slabBytes;
    KnownSlab& known = pools().lastLookedUp[number % pools().lastLookedUp.size()];
    if (known.number == number) return known.blockSize;
    const auto slab = pools().blockSizeBySlab.find(number);
    if (slab == pools().blockSizeBySlab.end()) return 0;
    known = {number, slab->second};
    return known.blockSize;
}

void pushFree(void* block, std::size_t blockSize) {
    FreeBlock*& head = pools().freeLists[blockSize / grain];
    head = new (block) FreeBlock{head};
}

std::byte* takeSlab() {
    constexpr std::size_t largePage = std::size_t{1} << 21;
    std::span<std::byte>& spare = pools().spare;
    if (spare.empty()) {
        spare = {static_cast<std::byte*>(::operator new(largePage, std::align_val_t(largePage))),
                 largePage};
        // A small game never fills its first page, and should not pay for all of it.
        if (!pools().blockSizeBySlab.empty()) system::adviseLargePages(spare.data(), spare.size());
    }
    return std::exchange(spare, spare.subspan(slabBytes)).data();
}

void addSlab(std::size_t blockSize) {
    std::byte* slab = takeSlab();
    pools().blockSizeBySlab[reinterpret_cast<std::uintptr_t>(slab) / slabBytes] = blockSize;
    for (std::size_t index = slabBytes / blockSize; index-- > 0;)
        pushFree(slab + index * blockSize, blockSize);
}

} // namespace

void* allocate(std::size_t size, std::size_t alignment) {
    // Under the sanitizer each block comes from the system, so that it sees overruns, stale
    // pointers and leaks as it does for any other object.
    if (size > largestPooled || alignment > grain || runsUnderSanitizer()) {
        void* block = ::operator new(size, std::align_val_t(alignment));
        pools().alignmentBySingleBlock[singleKey(block)] = std::align_val_t(alignment);
        return std::memset(block, 0, size);
    }
    // A critter starts on a line of the cache, so that the fields that a phase reads span few.
    const std::size_t step = size > 8 * cacheLine ? cacheLine : grain;
    const std::size_t grains = (size + step - 1) / step * step / grain;
    FreeBlock*& head = pools().freeLists[grains];
    if (!head) addSlab(grains * grain);
    __builtin_prefetch(head->next);
    return std::memset(std::exchange(head, head->next), 0, size);
}

void release(void* block) noexcept {
    if (const std::size_t blockSize = blockSizeAt(block)) return pushFree(block, blockSize);
    if (const auto entry = pools().alignmentBySingleBlock.extract(singleKey(block)))
        ::operator delete(block, entry.mapped());
}

bool isBlock(const void* address) noexcept {
    if (const std::size_t blockSize = blockSizeAt(address))
        return reinterpret_cast<std::uintptr_t>(address) % slabBytes % blockSize == 0;
    return pools().alignmentBySingleBlock.contains(singleKey(address));
}

} // namespace pop::pool

// Memory for critters, sprites, listeners and forces. Blocks of one size sit together in slabs.
#pragma once

#include <cstddef>

namespace pop::pool {

/// The block is cleared, so that two objects which are alike have the same bytes in their padding.
void* allocate(std::size_t size, std::size_t alignment);
void release(void* block) noexcept;
/// True if allocate() returned this very address. That tells `new X` from a local or a member.
bool isBlock(const void* address) noexcept;

} // namespace pop::pool

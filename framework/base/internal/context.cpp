#include "framework/base/internal/context.h"

#include "framework/base/internal/forever.h"
#include "framework/base/internal/stock.h"
#include "framework/base/real.h"
#include "framework/base/windowsnames.h"

#include <algorithm>
#include <fmt/core.h>

namespace pop {

std::vector<Context*>& Context::byRecency() {
    static Forever<std::vector<Context*>> contexts(1, new Context(Default{}));
    return *contexts;
}

Context::Context() {
    current().storeStatics();
    byRecency().front()->loadStatics();
    byRecency().push_back(this);
}

Context::~Context() {
    const bool wasCurrent = &current() == this;
    std::erase(byRecency(), this);
    if (wasCurrent) current().loadStatics();
}

Context& Context::current() {
    return *byRecency().back();
}

void Context::makeCurrent() {
    if (&current() == this) return;
    current().storeStatics();
    loadStatics();
    std::erase(byRecency(), this);
    byRecency().push_back(this);
}

std::string Context::stamped(const std::string& sentence) const {
    return this == byRecency().front() ? sentence : fmt::format("tick {}: {}", _tick, sentence);
}

void Context::storeStatics() {
    _statics.clear();
    for (const std::span<std::byte> variable : stockStatics())
        _statics.insert(_statics.end(), variable.begin(), variable.end());
}

void Context::loadStatics() const {
    const std::byte* next = _statics.data();
    for (const std::span<std::byte> variable : stockStatics()) {
        std::copy_n(next, variable.size(), variable.begin());
        next += variable.size();
    }
}

} // namespace pop

#ifndef _WINDEF_
DWORD GetTickCount() {
    return static_cast<DWORD>(pop::Context::current().tick() * 1000 / pop::ticksPerSecond);
}
#endif

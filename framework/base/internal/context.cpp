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
    _statics.resize(stockStatics().size());
    auto value = _statics.begin();
    for (const StockStatic& variable : stockStatics()) variable.copyTo(*value++);
}

void Context::loadStatics() const {
    auto value = _statics.begin();
    for (const StockStatic& variable : stockStatics()) variable.copyFrom(*value++);
}

} // namespace pop

DWORD pop::simulatedMilliseconds() {
    return static_cast<DWORD>(Context::current().tick() * 1000 / ticksPerSecond);
}

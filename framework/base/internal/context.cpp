#include "framework/base/internal/context.h"

#include "framework/base/internal/neverdestroyed.h"
#include "framework/base/internal/registry.h"
#include "framework/base/real.h"
#include "framework/base/statics.h"
#include "framework/base/windowsnames.h"

#include <fmt/format.h>

namespace pop {

std::vector<StaticVariable>& registeredStatics() {
    static NeverDestroyed<std::vector<StaticVariable>> variables;
    return *variables;
}

void StaticVariable::addAll(const char* prefix, const char* names,
                            std::vector<StaticVariable> variables) {
    CString rest = CString(names) + ",";
    for (StaticVariable& variable : variables) {
        variable.name = prefix + rest.Left(rest.Find(',')).TrimLeft().TrimRight().str();
        rest = rest.Mid(rest.Find(',') + 1);
        registeredStatics().push_back(std::move(variable));
    }
}

std::vector<Context*>& Context::byRecency() {
    static NeverDestroyed<std::vector<Context*>> contexts(1, new Context(Default{}));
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
    _statics.resize(registeredStatics().size());
    for (std::size_t index = 0; index < _statics.size(); ++index)
        registeredStatics()[index].copyTo(_statics[index]);
}

void Context::loadStatics() const {
    for (std::size_t index = 0; index < _statics.size(); ++index)
        registeredStatics()[index].copyFrom(_statics[index]);
}

} // namespace pop

DWORD pop::simulatedMilliseconds() {
    return static_cast<DWORD>(Context::current().tick() * 1000 / ticksPerSecond);
}

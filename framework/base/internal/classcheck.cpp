#include "framework/base/internal/classcheck.h"

#include "framework/base/internal/likelymistake.h"
#include "framework/base/internal/neverdestroyed.h"
#include "framework/base/internal/registry.h"
#include "framework/base/log.h"

#include <fmt/format.h>
#include <map>

namespace pop {

namespace {

struct Flaw {
    std::string topic;
    std::string sentence;
    bool mayBeMeant;
};

/// Such as "(CPopView*, Real) const", from the type of a method.
std::string parameterList(const std::type_info& method) {
    CString text = className(method);
    text = text.Mid(text.Find("::*)") + 4);
    text.Replace("float", "Real");
    text.Replace("unsigned int", "UINT");
    return text.str();
}

std::vector<Flaw> findFlaws(const CObject& object, const CRuntimeClass& nearest) {
    std::vector<Flaw> flaws;
    for (const CRuntimeClass* each = &nearest; each; each = ClassRegistry::baseOf(*each)) {
        const std::optional<FailedOverride>& method = ClassRegistry::factsOf(*each).failedOverride;
        if (!method || each->isBuiltIn) continue;
        const std::string topic = fmt::format("{}::{}", each->m_lpszClassName, method->name);
        flaws.push_back({topic,
                         fmt::format("{}{} overrides nothing, so Popkit never calls it. Declare it "
                                     "as {}{}, followed by `override`.",
                                     topic, parameterList(*method->parameters), method->name,
                                     parameterList(*method->baseParameters)),
                         true});
    }
    if (!ClassRegistry::factsOf(nearest).listsFields) return flaws;

    const CRuntimeClass* skipped = nullptr;
    for (const CRuntimeClass* other : registeredClasses()) {
        const auto isInstance = ClassRegistry::factsOf(*other).isInstance;
        if (isInstance && isInstance(object) && !nearest.IsDerivedFrom(other) &&
            (!skipped || other->IsDerivedFrom(skipped)))
            skipped = other;
    }
    if (skipped)
        flaws.push_back({std::string("base of ") + nearest.m_lpszClassName,
                         fmt::format("{0} is derived from {1}, but POP_FIELDS skips that class, "
                                     "whose fields are then lost. Its second name must be the "
                                     "direct base, as in POP_FIELDS({0}, {1}).",
                                     nearest.m_lpszClassName, skipped->m_lpszClassName),
                         false});
    return flaws;
}

} // namespace

void checkClassOf(const CObject& object) {
    static NeverDestroyed<std::map<const CRuntimeClass*, std::vector<Flaw>>> flawsByClass;
    const CRuntimeClass& nearest = *object.GetRuntimeClass();
    if (nearest.isBuiltIn) return;
    const auto [entry, isNew] = (*flawsByClass).try_emplace(&nearest);
    if (isNew) entry->second = findFlaws(object, nearest);
    for (const Flaw& flaw : entry->second)
        (flaw.mayBeMeant ? warnOfLikelyMistake : warnOnce)(flaw.topic, flaw.sentence);
}

} // namespace pop

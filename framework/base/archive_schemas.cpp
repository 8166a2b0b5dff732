// Schema numbers, by which a hand-written Serialize tells an older save from a new one.
#include "framework/base/archivetypes.h"
#include "framework/base/error.h"
#include "framework/base/internal/registry.h"
#include "framework/base/log.h"

#include <fmt/format.h>

using pop::ClassRegistry;

namespace {

bool hasOwnSerialize(const CRuntimeClass& pclass) {
    const CRuntimeClass* pbase = ClassRegistry::baseOf(pclass);
    return pbase &&
           *ClassRegistry::factsOf(pclass).serializer != *ClassRegistry::factsOf(*pbase).serializer;
}

/// Whether a function, such as "virtual void cBat::Serialize(CArchive&)", is a method of the class.
bool isMethodOf(std::string_view function, const CRuntimeClass& pclass) {
    const std::string scope = pop::className(pclass.type()) + "::";
    return function.find(" " + scope) != std::string_view::npos ||
           function.find(":" + scope) != std::string_view::npos || function.starts_with(scope);
}

} // namespace

void CArchive::transferSchemas() {
    std::vector<std::string> names;
    std::vector<UINT> numbers;
    for (const CRuntimeClass* pclass : pop::registeredClasses()) {
        if (ClassRegistry::factsOf(*pclass).schema == 0) continue;
        names.emplace_back(pclass->m_lpszClassName);
        numbers.push_back(ClassRegistry::factsOf(*pclass).schema);
    }
    if (_version >= 3) transfer(names, numbers);
    if (_storing) return;
    _savedSchemas.emplace();
    for (std::size_t index = 0; _version >= 3 && index < std::min(names.size(), numbers.size());
         ++index)
        _savedSchemas->emplace(names[index], numbers[index]);
}

UINT CArchive::savedSchemaOf(const CRuntimeClass& pclass) const {
    if (!_savedSchemas) return ClassRegistry::factsOf(pclass).schema;
    const auto found = _savedSchemas->find(pclass.m_lpszClassName);
    return found == _savedSchemas->end() ? 0 : found->second;
}

UINT CArchive::objectSchemaFor(std::string_view caller) {
    const CRuntimeClass*& pasker = _askerByFunction[caller];
    if (!pasker)
        for (const CRuntimeClass* pclass : pop::registeredClasses())
            if (isMethodOf(caller, *pclass)) pasker = pclass;
    // A function that is no class's asks for the nearest class that has a Serialize.
    const CRuntimeClass* pclass = pasker;
    if (!pclass && !_inHand.empty())
        for (pclass = _inHand.back().object->GetRuntimeClass();
             pclass && !hasOwnSerialize(*pclass);)
            pclass = ClassRegistry::baseOf(*pclass);
    if (!pclass) return 0;
    _schemasAsked.insert(pclass);
    return savedSchemaOf(*pclass);
}

void CArchive::checkSchemas(const CObject& object) const {
    if (!_savedSchemas) return;
    for (const CRuntimeClass* pclass = object.GetRuntimeClass(); pclass && !pclass->isBuiltIn;
         pclass = ClassRegistry::baseOf(*pclass)) {
        const UINT saved = savedSchemaOf(*pclass);
        const UINT now = ClassRegistry::factsOf(*pclass).schema;
        if (saved == now || !hasOwnSerialize(*pclass)) continue;
        if (saved < now && _schemasAsked.contains(pclass)) continue;
        const std::string name = pclass->m_lpszClassName;
        if (_version < 3)
            pop::warnOnce("schema " + name,
                          fmt::format("The save is from a Popkit that stored no schema numbers, so "
                                      "{} is read as if its Serialize had not changed since.",
                                      name));
        else if (saved > now)
            throw pop::InputError(
                fmt::format("It is from a newer version of the game: its {} has schema {}, and "
                            "this program's has {}.",
                            name, saved, now));
        else
            throw pop::InputError(fmt::format(
                "It is from an older version of the game: its {0} has schema {1}, and this "
                "program's has {2}. To open it, have {0}::Serialize ask ar.GetObjectSchema().",
                name, saved, now));
    }
}

#include "framework/base/object.h"

#include "framework/base/archive.h"
#include "framework/base/error.h"
#include "framework/base/internal/registry.h"

#include <cstdlib>
#include <fmt/format.h>
#include <map>

#if __has_include(<cxxabi.h>)
#include <cxxabi.h>
#endif

namespace {

std::multimap<std::string, CRuntimeClass*>& classesByName() {
    static std::multimap<std::string, CRuntimeClass*> classes;
    return classes;
}

std::string demangled(const char* symbol) {
#if __has_include(<cxxabi.h>)
    const std::unique_ptr<char, void (*)(void*)> name(
        abi::__cxa_demangle(symbol, nullptr, nullptr, nullptr), std::free);
    if (name) return name.get();
#endif
    return symbol;
}

} // namespace

CRuntimeClass::CRuntimeClass(const char* name, const std::type_info& type, BaseGetter base,
                             Factory factory, bool builtIn, const pop::ClassFacts& facts)
    : _name(name ? name : pop::className(type)), _type(type), _base(base), _factory(factory),
      _facts(facts), m_lpszClassName(_name.c_str()), isBuiltIn(builtIn) {
    classesByName().emplace(_name, this);
}

CObject* CRuntimeClass::CreateObject() const {
    CObject* object = _factory ? _factory() : nullptr;
    if (!object)
        pop::fail(fmt::format("{} cannot be made from its class. Give it a constructor that takes "
                              "no arguments.",
                              m_lpszClassName));
    return object;
}

BOOL CRuntimeClass::IsDerivedFrom(const CRuntimeClass* pbase) const {
    for (const CRuntimeClass* each = this; each; each = each->_base ? each->_base() : nullptr)
        if (each == pbase) return TRUE;
    return FALSE;
}

CRuntimeClass* CRuntimeClass::FromName(const std::string& name) {
    if (classesByName().count(name) > 1)
        pop::fail(fmt::format("Two classes are named {}, so a save could not "
                              "tell them apart. Rename one.",
                              name));
    const auto found = classesByName().find(name);
    return found == classesByName().end() ? nullptr : found->second;
}

CRuntimeClass* CObject::GetThisClass() {
    static CRuntimeClass record("CObject", typeid(CObject), nullptr, nullptr, false,
                                pop::ClassAccess::factsOf<CObject, CObject>(0, false));
    return &record;
}

void CObject::Serialize(CArchive& ar) {
    ar.transferListedFields(*this, typeid(CObject));
}

BOOL CObject::IsKindOf(const CRuntimeClass* pclass) const {
    return GetRuntimeClass()->IsDerivedFrom(pclass);
}

std::string pop::className(const std::type_info& type) {
    std::string name = demangled(type.name());
    // A class in a function or an unnamed namespace is written without that scope.
    const std::size_t scopeEnd = name.rfind(")::");
    if (scopeEnd != std::string::npos && name.find('<') > scopeEnd && !name.starts_with("void ("))
        name.erase(0, scopeEnd + 3);
    return name;
}

CRuntimeClass& pop::exactClassOf(const CObject& object, const char* purpose) {
    CRuntimeClass& nearest = *object.GetRuntimeClass();
    if (nearest.type() != typeid(object))
        fail(fmt::format("{0} cannot be {1}. Put POP_FIELDS({0}, {2}) in the class; or, as in the "
                         "book, DECLARE_SERIAL({0}) there and IMPLEMENT_SERIAL({0}, {2}, 0) in "
                         "its source file.",
                         className(object), purpose, nearest.m_lpszClassName));
    return nearest;
}

bool pop::isBuiltIn(const CObject& object) {
    const CRuntimeClass& nearest = *object.GetRuntimeClass();
    return nearest.isBuiltIn && nearest.type() == typeid(object);
}

std::vector<CRuntimeClass*> pop::registeredClasses() {
    std::vector<CRuntimeClass*> classes;
    for (const auto& [name, pclass] : classesByName()) classes.push_back(pclass);
    return classes;
}

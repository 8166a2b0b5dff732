// The classes and statics that have registered themselves, by their macros.
#pragma once

#include "framework/base/object.h"

#include <vector>

namespace pop {

struct StaticVariable;

/// The program's own classes too, in order of name.
std::vector<CRuntimeClass*> registeredClasses();
/// True if the object's exact type is one of Popkit's, so no student's override can be involved.
bool isBuiltIn(const CObject& object);

/// What a CRuntimeClass keeps from its users.
class ClassRegistry {
public:
    static const ClassFacts& factsOf(const CRuntimeClass& record) { return record._facts; }
    /// As its macro names it. Null for CObject.
    static const CRuntimeClass* baseOf(const CRuntimeClass& record) {
        return record._base ? record._base() : nullptr;
    }
    static bool canCreate(const CRuntimeClass& record) { return record._factory != nullptr; }
};

std::vector<StaticVariable>& registeredStatics();

} // namespace pop

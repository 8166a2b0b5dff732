// The classes and statics that have registered themselves, by IMPLEMENT_SERIAL and POP_STATICS.
#pragma once

#include "framework/base/object.h"

#include <vector>

namespace pop {

struct StaticVariable;

/// The program's own classes too, in order of name.
std::vector<CRuntimeClass*> registeredClasses();
/// True if the object's exact type is one of Popkit's, so no student's override can be involved.
bool isBuiltIn(const CObject& object);

std::vector<StaticVariable>& registeredStatics();

} // namespace pop

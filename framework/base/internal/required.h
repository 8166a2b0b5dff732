#pragma once

#include <typeinfo>

namespace pop {

[[noreturn]] void failNullArgument(const char* function, const std::type_info& wanted);

/// What a pointer argument points to. Null is an error that names the function.
template <class Object> Object& required(Object* pointer, const char* function) {
    if (!pointer) failNullArgument(function, typeid(Object));
    return *pointer;
}

} // namespace pop

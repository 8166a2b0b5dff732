// Finding out whether an object's class overrides a virtual method. It needs no macro in the class.
#pragma once

#include <cstdint>
#include <cstring>
#include <typeinfo>

namespace pop {

/// Stands for one function. Two are equal if they stand for the same code.
using Implementation = const void*;

/// The function that calling this virtual method on the object would run.
///
/// Standard C++ cannot say, but g++ and clang follow the Itanium C++ ABI on every platform. There,
/// an object begins with the address of its class's table of virtual functions, and a pointer to a
/// virtual method begins with an offset into that table, whose lowest bit may be a flag. With any
/// other compiler, each subclass is taken to override everything, which is slower and still right.
template <class Class, class Method>
Implementation implementationOf(const Class& object, [[maybe_unused]] Method Class::*method) {
#ifdef __GXX_ABI_VERSION
    const char* table = nullptr;
    std::uintptr_t offset = 0;
    Implementation function = nullptr;
    std::memcpy(&table, static_cast<const void*>(&object), sizeof table);
    std::memcpy(&offset, &method, sizeof offset);
    std::memcpy(&function, table + (offset & ~std::uintptr_t{1}), sizeof function);
    return function;
#else
    return &typeid(object);
#endif
}

} // namespace pop

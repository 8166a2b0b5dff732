// Run-time classes: asking an object what it is, and making one from its class.
#pragma once

#include "framework/base/windowsnames.h"

#include <memory>
#include <string>
#include <type_traits>
#include <typeinfo>

class CArchive;
class CObject;

/// What IMPLEMENT_SERIAL records about a class. Each lives as long as the program.
class CRuntimeClass {
public:
    using Factory = CObject* (*)();          ///< makes an object of the class, or gives null
    using BaseGetter = CRuntimeClass* (*)(); ///< gives the record of its base class

    /// IMPLEMENT_SERIAL calls it.
    CRuntimeClass(const char* name, const std::type_info& type, BaseGetter base, Factory factory,
                  bool builtIn = false);
    CRuntimeClass(const CRuntimeClass&) = delete;
    CRuntimeClass& operator=(const CRuntimeClass&) = delete;

    /// A new default-constructed object, which the caller owns.
    CObject* CreateObject() const;
    BOOL IsDerivedFrom(const CRuntimeClass* pbase) const; ///< a class counts as derived from itself
    /// Null if the program has no such class. Having two of that name is an error.
    static CRuntimeClass* FromName(const std::string& name);
    const std::type_info& type() const { return _type; } ///< as typeid gives it

    const char* const m_lpszClassName;
    const bool isBuiltIn; ///< whether the class is one of Popkit's own

private:
    const std::type_info& _type;
    BaseGetter _base;
    Factory _factory;
};

/// The root of all the classes that can be asked what they are, and saved.
class CObject {
public:
    using SerialClass = CObject; ///< the nearest class that has DECLARE_SERIAL

    virtual ~CObject() = default;
    static CRuntimeClass* GetThisClass(); ///< behind RUNTIME_CLASS
    /// The nearest class, up from the object's own, that has DECLARE_SERIAL.
    virtual CRuntimeClass* GetRuntimeClass() const { return GetThisClass(); }
    /// Whether it is of this class, or of one derived from it.
    BOOL IsKindOf(const CRuntimeClass* pclass) const;
    /// Writes the object's fields to the archive, or reads them back in the same order.
    virtual void Serialize(CArchive& /*ar*/) {}
};

namespace pop {

/// The name of a class as it is written in the source. It needs no macro.
std::string className(const std::type_info& type);
/// The name of the object's own class.
inline std::string className(const CObject& object) {
    return className(typeid(object));
}

/// The object's own class. If that lacks DECLARE_SERIAL, an error names it and the purpose.
CRuntimeClass& exactClassOf(const CObject& object, const char* purpose);

/// What clone() does: a default-constructed object of the same class, given copy(original).
template <class Base> Base* cloneOf(Base& original) {
    std::unique_ptr<Base> twin(static_cast<Base*>(exactClassOf(original, "cloned").CreateObject()));
    twin->copy(&original);
    return twin.release();
}

/// Null for a class that is abstract or has no constructor without arguments.
template <class Class> CObject* createIfPossible() {
    if constexpr (requires { Class::template constructDefault<Class>(); })
        return Class::template constructDefault<Class>();
    else
        return nullptr;
}

} // namespace pop

// Clang would ask a class either to use `override` everywhere or nowhere; ours and the book's
// differ.
#ifdef __clang__
#define POP_WITHOUT_OVERRIDE(declaration)                                                          \
    _Pragma("clang diagnostic push")                                                               \
        _Pragma("clang diagnostic ignored \"-Winconsistent-missing-override\"")                    \
            declaration _Pragma("clang diagnostic pop")
#else
#define POP_WITHOUT_OVERRIDE(declaration) declaration
#endif

/// Goes in a class's body. Only saving, cloning and RUNTIME_CLASS need it.
#define DECLARE_SERIAL(Class)                                                                      \
public:                                                                                            \
    using SerialClass = Class;                                                                     \
    static CRuntimeClass* GetThisClass();                                                          \
    template <class Self> static auto constructDefault()->decltype(new Self) {                     \
        return new Self;                                                                           \
    }                                                                                              \
    POP_WITHOUT_OVERRIDE(virtual CRuntimeClass* GetRuntimeClass() const;) /* NOLINT */

#define POP_JOIN_NOW(first, second) first##second
#define POP_JOIN(first, second) POP_JOIN_NOW(first, second)

// Popkit's own source files are compiled with this set to true.
#ifndef POPKIT_BUILT_IN
#define POPKIT_BUILT_IN false
#endif

/// Goes in the class's source file. The last argument, MFC's schema number, is not used.
#define IMPLEMENT_SERIAL(Class, Base, schema)                                                      \
    CRuntimeClass* Class::GetThisClass() {                                                         \
        static CRuntimeClass record(#Class, typeid(Class), &Base::GetThisClass,                    \
                                    &::pop::createIfPossible<Class>, POPKIT_BUILT_IN);             \
        return &record;                                                                            \
    }                                                                                              \
    CRuntimeClass* Class::GetRuntimeClass() const {                                                \
        return GetThisClass();                                                                     \
    }                                                                                              \
    [[maybe_unused]] static const CRuntimeClass* const POP_JOIN(popRegistered, __COUNTER__) =      \
        Class::GetThisClass();

#define RUNTIME_CLASS(Class)                                                                       \
    ([] {                                                                                          \
        static_assert(std::is_same_v<typename Class::SerialClass, Class>,                          \
                      "RUNTIME_CLASS(" #Class ") needs DECLARE_SERIAL(" #Class                     \
                      ") in that class, and IMPLEMENT_SERIAL in its source file.");                \
        return Class::GetThisClass();                                                              \
    }())

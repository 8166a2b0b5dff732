// Run-time classes: asking an object what it is, and making one from its class.
#pragma once

#include "framework/base/classfacts.h"
#include "framework/base/windowsnames.h"

#include <memory>
#include <string>
#include <type_traits>
#include <typeinfo>

class CArchive;
class CObject;

namespace pop {
class ClassRegistry;
}

/// What IMPLEMENT_SERIAL or POP_FIELDS records about a class. Each lives as long as the program.
class CRuntimeClass {
public:
    using Factory = CObject* (*)();          ///< makes an object of the class, or gives null
    using BaseGetter = CRuntimeClass* (*)(); ///< gives the record of its base class

    /// The macros call it. With a null name, the class is named as className would name it.
    CRuntimeClass(const char* name, const std::type_info& type, BaseGetter base, Factory factory,
                  bool builtIn = false, const pop::ClassFacts& facts = {});
    CRuntimeClass(const CRuntimeClass&) = delete;
    CRuntimeClass& operator=(const CRuntimeClass&) = delete;

    /// A new default-constructed object, which the caller owns.
    CObject* CreateObject() const;
    BOOL IsDerivedFrom(const CRuntimeClass* pbase) const; ///< a class counts as derived from itself
    /// Null if the program has no such class. Having two of that name is an error.
    static CRuntimeClass* FromName(const std::string& name);
    const std::type_info& type() const { return _type; } ///< as typeid gives it

private:
    friend class pop::ClassRegistry;

    std::string _name;
    const std::type_info& _type;
    BaseGetter _base;
    Factory _factory;
    pop::ClassFacts _facts;

public:
    const char* const m_lpszClassName;
    const bool isBuiltIn; ///< whether the class is one of Popkit's own
};

/// The root of all the classes that can be asked what they are, and saved.
class CObject {
public:
    using SerialClass = CObject; ///< the nearest class that has POP_FIELDS or DECLARE_SERIAL

    virtual ~CObject() = default;
    static CRuntimeClass* GetThisClass(); ///< behind RUNTIME_CLASS
    /// The nearest class, up from the object's own, that has POP_FIELDS or DECLARE_SERIAL.
    virtual CRuntimeClass* GetRuntimeClass() const { return popRuntimeClass(); }
    /// Whether it is of this class, or of one derived from it.
    BOOL IsKindOf(const CRuntimeClass* pclass) const;
    /// Writes the object's fields to the archive, or reads them back in the same order. The base
    /// sees to those that POP_FIELDS lists.
    virtual void Serialize(CArchive& ar);

private:
    // The macros override these two, and leave the public methods public.
    friend class pop::ClassAccess;
    virtual CRuntimeClass* popRuntimeClass() const { return GetThisClass(); }
    virtual void popListFields(pop::FieldList& /*list*/) {}
};

namespace pop {

/// The name of a class as it is written in the source. It needs no macro.
std::string className(const std::type_info& type);
/// The name of the object's own class.
inline std::string className(const CObject& object) {
    return className(typeid(object));
}

/// The object's own class. If that lacks a macro, an error names it and the purpose.
CRuntimeClass& exactClassOf(const CObject& object, const char* purpose);

/// What clone() does: a default-constructed object of the same class, given copy(original).
template <class Base> Base* cloneOf(Base& original) {
    std::unique_ptr<Base> twin(static_cast<Base*>(exactClassOf(original, "cloned").CreateObject()));
    twin->copy(&original);
    return twin.release();
}

/// Null for a class that is abstract or has no constructor without arguments.
template <class Class> CObject* createIfPossible() {
    const CRuntimeClass::Factory factory = ClassAccess::factoryOf<Class>();
    return factory ? factory() : nullptr;
}

} // namespace pop

// Clang would ask a class either to use `override` everywhere or nowhere; ours and the book's
// differ.
#ifdef __clang__
#define POP_WITHOUT_OVERRIDE(...)                                                                  \
    _Pragma("clang diagnostic push")                                                               \
        _Pragma("clang diagnostic ignored \"-Winconsistent-missing-override\"")                    \
            __VA_ARGS__ _Pragma("clang diagnostic pop")
#else
#define POP_WITHOUT_OVERRIDE(...) __VA_ARGS__
#endif

/// The book's way to let a class be saved, cloned and named by RUNTIME_CLASS. It goes in the
/// class's body. POP_FIELDS does the same, and more, in one line.
#define DECLARE_SERIAL(Class)                                                                      \
public:                                                                                            \
    friend class ::pop::ClassAccess;                                                               \
    using SerialClass = Class;                                                                     \
    static CRuntimeClass* GetThisClass();                                                          \
    POP_WITHOUT_OVERRIDE(virtual CRuntimeClass* popRuntimeClass() const;) /* NOLINT */

#define POP_JOIN_NOW(first, second) first##second
#define POP_JOIN(first, second) POP_JOIN_NOW(first, second)

// Popkit's own source files are compiled with this set to true.
#ifndef POPKIT_BUILT_IN
#define POPKIT_BUILT_IN false
#endif

/// MFC's way to say that Serialize can read older schemas. Here any Serialize that asks may.
#ifndef VERSIONABLE_SCHEMA
#define VERSIONABLE_SCHEMA 0x80000000U
#endif

/// Goes in the class's source file. Raise the schema number whenever you change what Serialize
/// writes: see CArchive::GetObjectSchema.
#define IMPLEMENT_SERIAL(Class, Base, schema)                                                      \
    CRuntimeClass* Class::GetThisClass() {                                                         \
        static CRuntimeClass record(#Class, typeid(Class), &::pop::ClassAccess::recordOf<Base>,    \
                                    ::pop::ClassAccess::factoryOf<Class>(), POPKIT_BUILT_IN,       \
                                    ::pop::ClassAccess::factsOf<Class, Base, POPKIT_BUILT_IN>(     \
                                        (schema) & ~VERSIONABLE_SCHEMA, false));                   \
        return &record;                                                                            \
    }                                                                                              \
    CRuntimeClass* Class::popRuntimeClass() const {                                                \
        return GetThisClass();                                                                     \
    }                                                                                              \
    [[maybe_unused]] static const CRuntimeClass* const POP_JOIN(popRegistered, __COUNTER__) =      \
        Class::GetThisClass();

#define RUNTIME_CLASS(Class)                                                                       \
    ([] {                                                                                          \
        static_assert(::pop::ClassAccess::hasMacro<Class>(),                                       \
                      "RUNTIME_CLASS(" #Class ") needs POP_FIELDS(" #Class ", its base) in that "  \
                      "class, or else DECLARE_SERIAL(" #Class ") and IMPLEMENT_SERIAL.");          \
        return ::pop::ClassAccess::recordOf<Class>();                                              \
    }())

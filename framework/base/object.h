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

/// Describes a class at run time: its name, its base class, and how to make one. Get it with
/// `RUNTIME_CLASS(cCritterCoin)`. IMPLEMENT_SERIAL or POP_FIELDS makes it, and it lasts as long as
/// the program.
class CRuntimeClass {
public:
    /// A function that makes an object of the class, or returns null.
    using Factory = CObject* (*)();
    /// A function that returns the CRuntimeClass of the base class.
    using BaseGetter = CRuntimeClass* (*)();

    /// Registers a class. IMPLEMENT_SERIAL and POP_FIELDS call it. If `name` is null,
    /// pop::className supplies the name.
    CRuntimeClass(const char* name, const std::type_info& type, BaseGetter base, Factory factory,
                  bool builtIn = false, const pop::ClassFacts& facts = {});
    CRuntimeClass(const CRuntimeClass&) = delete;
    CRuntimeClass& operator=(const CRuntimeClass&) = delete;

    /// Makes an object of this class with its default constructor. The caller owns it.
    CObject* CreateObject() const;
    /// Whether this class is `pbase`, or is derived from it.
    BOOL IsDerivedFrom(const CRuntimeClass* pbase) const;
    /// Finds a class by its name. It returns null if the program has no such class, and it is an
    /// error if it has two.
    static CRuntimeClass* FromName(const std::string& name);
    /// The class's type, as `typeid` gives it.
    const std::type_info& type() const { return _type; }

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

/// The base of all the classes that can be saved, and asked for their class at run time.
class CObject {
public:
    /// The nearest class, this one or a base, that has POP_FIELDS or DECLARE_SERIAL.
    using SerialClass = CObject;

    virtual ~CObject() = default;
    /// Returns the CRuntimeClass of this class. Call it through RUNTIME_CLASS.
    static CRuntimeClass* GetThisClass();
    /// Returns the object's class. If that has neither POP_FIELDS nor DECLARE_SERIAL, it returns
    /// the nearest base class that has.
    virtual CRuntimeClass* GetRuntimeClass() const { return popRuntimeClass(); }
    /// Whether the object is of this class, or of one derived from it, as in
    /// `pcritter->IsKindOf(RUNTIME_CLASS(cCritterBullet))`.
    BOOL IsKindOf(const CRuntimeClass* pclass) const;
    /// Writes the object's fields to the archive, or reads them back in the same order. The base
    /// class's version handles the fields that POP_FIELDS lists, so most classes need no override.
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

/// Returns the object's own class. If that has neither POP_FIELDS nor DECLARE_SERIAL, it throws an
/// error that names the class and the `purpose`, such as "saved".
CRuntimeClass& exactClassOf(const CObject& object, const char* purpose);

/// Implements clone(): it makes a default-constructed object of the same class, and calls its
/// `copy(&original)`. The caller owns the result.
template <class Base> Base* cloneOf(Base& original) {
    std::unique_ptr<Base> twin(static_cast<Base*>(exactClassOf(original, "cloned").CreateObject()));
    twin->copy(&original);
    return twin.release();
}

/// Makes a Class with `new`. It returns null if the class is abstract or has no default
/// constructor.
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

/// MFC's flag for a Serialize that can read older schemas. Popkit ignores it: any Serialize that
/// calls GetObjectSchema may read them.
#ifndef VERSIONABLE_SCHEMA
#define VERSIONABLE_SCHEMA 0x80000000U
#endif

/// Completes DECLARE_SERIAL, and goes in the class's .cpp file:
/// `IMPLEMENT_SERIAL(cCritterCoin, cCritter, 0)`. `schema` is a version number. Raise it whenever
/// you change what Serialize writes: see CArchive::GetObjectSchema.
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

/// Gives a class's CRuntimeClass pointer, as in `IsKindOf(RUNTIME_CLASS(cCritterCoin))`. The class
/// needs its own POP_FIELDS or DECLARE_SERIAL.
#define RUNTIME_CLASS(Class)                                                                       \
    ([] {                                                                                          \
        static_assert(::pop::ClassAccess::hasMacro<Class>(),                                       \
                      "RUNTIME_CLASS(" #Class ") needs POP_FIELDS(" #Class ", its base) in that "  \
                      "class, or else DECLARE_SERIAL(" #Class ") and IMPLEMENT_SERIAL.");          \
        return ::pop::ClassAccess::recordOf<Class>();                                              \
    }())

// What DECLARE_SERIAL and POP_FIELDS find out about a class while it is being compiled.
#pragma once

#include <concepts>
#include <cstddef>
#include <optional>
#include <type_traits>
#include <typeinfo>

class CArchive;
class CObject;
class CRuntimeClass;
class cCritter;
class cGame;

namespace pop {

class FieldList;

/// A method that has the name of a virtual one, but other parameters, and so overrides nothing.
struct FailedOverride {
    const char* name;
    /// The method's parameters, as the type of a method that takes them and returns void.
    const std::type_info* parameters;
    /// The parameters of the base's method that it hides, in the same form.
    const std::type_info* baseParameters;
};

/// The part of a CRuntimeClass that only Popkit reads.
struct ClassFacts {
    unsigned schema = 0;
    bool listsFields = false;                         ///< whether it has POP_FIELDS
    const std::type_info* serializer = &typeid(void); ///< the class that last declared Serialize
    bool (*isInstance)(const CObject&) = nullptr;     ///< as dynamic_cast would answer
    std::optional<FailedOverride> failedOverride = {};
    CObject* (*createInGame)(cGame*) = nullptr; ///< null unless it is a critter that takes a game
    std::size_t size = 0; ///< in bytes; for a built-in class, less the padding at its end
};

/// Gives Popkit access to a class's private members. POP_FIELDS and DECLARE_SERIAL make it a
/// friend, so that they work in a private section too. A game does not use it.
class ClassAccess {
public:
    /// Returns the CRuntimeClass of Class, or else of its nearest base that has POP_FIELDS or
    /// DECLARE_SERIAL.
    template <class Class> static CRuntimeClass* recordOf() { return Class::GetThisClass(); }
    /// Whether Class has its own POP_FIELDS or DECLARE_SERIAL.
    template <class Class> static constexpr bool hasMacro() {
        return std::is_same_v<typename Class::SerialClass, Class>;
    }
    /// Returns a function that makes a Class with `new`. It returns null for a class that is
    /// abstract, or has no default constructor.
    template <class Class> static constexpr CObject* (*factoryOf())() {
        if constexpr (requires { new Class; })
            return []() -> CObject* { return new Class; };
        else
            return nullptr;
    }
    /// Adds to the list the fields that the object has from its base class, Base.
    template <class Base> static void listFieldsOf(Base& object, FieldList& list) {
        object.Base::popListFields(list);
    }
    /// Returns the class that declares the Serialize that Class uses: itself, or one of its bases.
    template <class Class> static const std::type_info& serializerOf() {
        if constexpr (requires { declarerOf(&Class::Serialize); })
            return declarerOf(&Class::Serialize);
        else
            return typeid(Class); // a base has made it private
    }
    /// Gathers the ClassFacts of a class, for its CRuntimeClass.
    template <class Class, class Base, bool builtIn = false>
    static ClassFacts factsOf(unsigned schema, bool listsFields) {
        return {schema,
                listsFields,
                &serializerOf<Class>(),
                isInstance<Class, CObject>,
                failedOverrideOf<Class, Base>(),
                gameFactoryOf<Class>(),
                sizeOf<Class, builtIn>()};
    }

private:
    friend class FieldList;
    static void listAllFields(CObject& object, FieldList& list);

    /// A derived class may put its first field in the padding at the end of its base.
    template <class Class> struct WithOneMoreField : Class { char field; };
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Winvalid-offsetof"
    template <class Class, bool lessPadding> static std::size_t sizeOf() {
        if constexpr (lessPadding && !std::is_final_v<Class>)
            return offsetof(WithOneMoreField<Class>, field);
        else
            return sizeof(Class);
    }
#pragma GCC diagnostic pop

    template <class Class, class Root> static bool isInstance(const Root& object) {
        if constexpr (std::is_same_v<Class, Root>)
            return true;
        else
            return dynamic_cast<const Class*>(&object) != nullptr;
    }
    template <class Class> static const std::type_info& declarerOf(void (Class::*)(CArchive&)) {
        return typeid(Class);
    }

    /// It converts to a cGame* and to nothing else, so that a constructor from a bool is not
    /// chosen.
    struct OnlyGame {
        cGame* pgame;
        template <std::same_as<cGame> Game> operator Game*() const { return pgame; }
    };
    template <class Class> static constexpr CObject* (*gameFactoryOf())(cGame*) {
        if constexpr (std::is_base_of_v<cCritter, Class> && requires { new Class(OnlyGame{}); })
            return [](cGame* pgame) -> CObject* { return new Class(OnlyGame{pgame}); };
        else
            return nullptr;
    }

    // These two are never called. They only give a method's parameters, and its const, a type.
    template <class Result, class Class, class... Parameters>
    static auto shapeOf(Result (Class::*)(Parameters...)) -> void (ClassAccess::*)(Parameters...);
    template <class Result, class Class, class... Parameters>
    static auto shapeOf(Result (Class::*)(Parameters...) const)
        -> void (ClassAccess::*)(Parameters...) const;

    template <class Class, class Base> static std::optional<FailedOverride> failedOverrideOf() {
#define POP_COMPARE(name)                                                                          \
    if constexpr (requires {                                                                       \
                      requires !std::is_same_v<decltype(shapeOf(&Class::name)),                    \
                                               decltype(shapeOf(&Base::name))>;                    \
                  })                                                                               \
    return FailedOverride{#name, &typeid(shapeOf(&Class::name)), &typeid(shapeOf(&Base::name))}
        POP_COMPARE(Serialize);
        POP_COMPARE(adjustGameParameters);
        POP_COMPARE(animate);
        POP_COMPARE(collide);
        POP_COMPARE(collidesWith);
        POP_COMPARE(copy);
        POP_COMPARE(damage);
        POP_COMPARE(die);
        POP_COMPARE(draw);
        POP_COMPARE(drawHud);
        POP_COMPARE(force);
        POP_COMPARE(imagedraw);
        POP_COMPARE(initializeView);
        POP_COMPARE(initializeViewpoint);
        POP_COMPARE(install);
        POP_COMPARE(isTarget);
        POP_COMPARE(listen);
        POP_COMPARE(onKeyDown);
        POP_COMPARE(onKeyUp);
        POP_COMPARE(onLButtonDown);
        POP_COMPARE(onTouch);
        POP_COMPARE(reset);
        POP_COMPARE(seedCritters);
        POP_COMPARE(shoot);
        POP_COMPARE(statusMessage);
        POP_COMPARE(update);
        POP_COMPARE(updateForTarget);
#undef POP_COMPARE
        return std::nullopt;
    }
};

} // namespace pop

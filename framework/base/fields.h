// POP_FIELDS: one list of a class's fields, for saving, cloning, hashing and inspecting them.
#pragma once

#include "framework/base/fieldtypes.h"

namespace pop {

/// What can be done with a field of one type, by code that does not know the type.
struct FieldType {
    void (*visit)(FieldVisitor& visitor, void* field);
    /// Shows the visitor a default value of the type, which is in no object.
    void (*visitNew)(FieldVisitor& visitor);
    void (*assign)(void* field, const void* other);
    std::size_t size; ///< in bytes
};

template <class Value>
inline constexpr FieldType fieldType = {
    [](FieldVisitor& visitor, void* field) { visitField(visitor, *static_cast<Value*>(field)); },
    [](FieldVisitor& visitor) {
        Value value{};
        visitField(visitor, value);
    },
    [](void* field, const void* other) {
        *static_cast<Value*>(field) = *static_cast<const Value*>(other);
    },
    sizeof(Value)};

/// One name in a class's POP_FIELDS. It lives as long as the program.
struct FieldName {
    std::string name;      ///< such as "_worth"
    std::string qualified; ///< such as "cCritterCoin::_worth"
    /// The field's index, from 0, among all the program's listed fields.
    int number;
    bool isBuiltIn; ///< whether the class is one of Popkit's own
    /// The class that declares the Serialize that the field's class uses.
    const std::type_info* serializer;
    bool isAddedLater; ///< whether it follows `addedLater` in its list
};

/// A marker in a built-in class's field list, which goes before the fields that were added after
/// version 2 of the save format. Older saves hold values with no names, so loading them must know
/// which fields to expect.
inline constexpr struct AddedLater {
} addedLater;

/// Makes the records for a macro's list, such as "_worth, _glow".
const FieldName* registerFields(const std::type_info& owner, const char* names, bool builtIn,
                                const std::type_info& serializer);

/// One listed field of one object.
struct ListedField {
    const FieldName* name;
    const FieldType* type;
    void* address;

    /// Shows the field's value to the visitor.
    void visit(FieldVisitor& visitor) const { type->visit(visitor, address); }
};

/// The listed fields of one object, with those of its bases first. It is valid while the object
/// exists.
class FieldList {
public:
    /// Which fields are listed: `own` leaves out those of Popkit's built-in classes, and `all`
    /// includes them.
    enum class Scope : std::uint8_t { own, all };

    /// Makes an empty list, which can be reused for many objects.
    explicit FieldList(Scope scope) : _scope(scope) {}
    /// Replaces the list's contents with this object's fields, and returns them.
    const std::vector<ListedField>& of(CObject& object);
    /// Whether the fields of Popkit's built-in classes are listed too.
    bool wantsBuiltIn() const { return _scope == Scope::all; }

    /// Adds fields to the list. POP_FIELDS calls it.
    template <class... Values>
    void add([[maybe_unused]] const FieldName* names, Values&... fields) {
        (addOne(names++, fields), ...);
    }

private:
    void addOne(const FieldName* /*name*/, const AddedLater& /*mark*/) {}
    template <class Value> void addOne([[maybe_unused]] const FieldName* name, Value& field) {
        if constexpr (Listable<Value>)
            _fields.push_back({name, &fieldType<Value>, &field});
        else if constexpr (std::is_const_v<Value>)
            static_assert(Listable<Value>,
                          "POP_FIELDS cannot list a const field, since loading "
                          "has to change it. Leave it out, or take the const off.");
        else if constexpr (std::is_pointer_v<Value>)
            static_assert(Listable<Value>, "POP_FIELDS cannot list a raw pointer. In place of "
                                           "cCritter*, declare the field as pop::Ref<cCritter>.");
        else
            static_assert(Listable<Value>,
                          "POP_FIELDS cannot list a field of this type. A field may be a number, "
                          "bool, enum, std::string, CString, cVector, cMatrix, pop::Timer or "
                          "pop::Ref, or a std::vector or std::array of those.");
    }

    Scope _scope;
    std::vector<ListedField> _fields;
};

/// Naming this variable registers the class before main begins.
template <class Class> inline CRuntimeClass* const registeredClass = ClassAccess::recordOf<Class>();

} // namespace pop

#define POP_LIST_FIELDS(Class, Base, builtIn, ...)                                                 \
    friend class ::pop::ClassAccess;                                                               \
    POP_WITHOUT_OVERRIDE(virtual void popListFields(                                               \
        ::pop::FieldList&                                                                          \
            popList) { /* NOLINT */                                                                \
                       static_assert(std::is_same_v<decltype(this), Class*>,                       \
                                     "The first name in POP_FIELDS must be that of the class "     \
                                     "that it is in.");                                            \
                       static_assert(                                                              \
                           std::is_base_of_v<Base, Class> && !std::is_same_v<Base, Class>,         \
                           "The second name in POP_FIELDS must be that of the class's base.");     \
                       if ((builtIn) && !popList.wantsBuiltIn()) return;                           \
                       ::pop::ClassAccess::listFieldsOf<Base>(*this, popList);                     \
                       static const ::pop::FieldName* const popNames =                             \
                           ::pop::registerFields(typeid(Class), #__VA_ARGS__, builtIn,             \
                                                 ::pop::ClassAccess::serializerOf<Class>());       \
                       popList.add(popNames __VA_OPT__(, ) __VA_ARGS__);                           \
    })

/// Lists a class's fields, so that they are saved, cloned, hashed and shown in the inspector. Give
/// the class, its base class, and then any fields:
/// `POP_FIELDS(cCritterCoin, cCritter, _worth, _glow)`. It goes anywhere in the body of a game,
/// critter, listener, force, sprite, controller or camera. Even with no fields, it lets the class
/// be saved, cloned and named by RUNTIME_CLASS.
#define POP_FIELDS(Class, Base, ...)                                                               \
    using SerialClass [[maybe_unused]] = Class;                                                    \
    static CRuntimeClass* GetThisClass() {                                                         \
        static CRuntimeClass record(nullptr, typeid(Class), &::pop::ClassAccess::recordOf<Base>,   \
                                    ::pop::ClassAccess::factoryOf<Class>(), false,                 \
                                    ::pop::ClassAccess::factsOf<Class, Base>(0, true));            \
        return &record;                                                                            \
    }                                                                                              \
    POP_WITHOUT_OVERRIDE(virtual CRuntimeClass* popRuntimeClass()                                  \
                             const { /* NOLINT */                                                  \
                                     static_cast<void>(&::pop::registeredClass<Class>);            \
                                     return GetThisClass();                                        \
                             })                                                                    \
    POP_LIST_FIELDS(Class, Base, false, __VA_ARGS__)

/// Lists the fields of one of Popkit's own classes, which also has DECLARE_SERIAL. In your own
/// classes, use POP_FIELDS. These fields stay out of the hash, so that a game keeps its hashes from
/// one release to the next. In a class that has been released, a new field goes after
/// `pop::addedLater`.
#define POP_BUILT_IN_FIELDS(Class, Base, ...) POP_LIST_FIELDS(Class, Base, true, __VA_ARGS__)

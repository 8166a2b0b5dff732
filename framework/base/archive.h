// Where Serialize writes an object's fields, and reads them back.
#pragma once

#include "framework/base/cstring.h"
#include "framework/base/object.h"

#include <concepts>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

class cMatrix3;
class cVector3;

namespace pop {
class ObjectNumbers;
class SavedFields;
class UnownedObjects;

/// Says who will own an object that is loaded from an archive through a pointer.
enum class Holder : std::uint8_t {
    caller, ///< The code that reads the raw pointer owns it.
    field,  ///< The pop::Owned that is being read owns it. Only one may do so.
    nobody  ///< It is read into a pop::Ref, which does not own it.
};
} // namespace pop

/// The stream to which Serialize writes an object's fields, and from which it reads them back. Each
/// value is stored with its type, so reading in a different order is an error that names the class.
/// An object that is written twice is read back as one object.
class CArchive {
public:
    /// The current version of the format in which Popkit's own classes are saved.
    static constexpr int LATESTVERSION = 4;

    /// Makes an empty archive for storing. Afterward, bytes() returns what was stored.
    CArchive();
    /// Makes an archive for loading, from what another archive's bytes() returned.
    explicit CArchive(std::string bytes, int version = LATESTVERSION);
    ~CArchive();
    CArchive(const CArchive&) = delete;
    CArchive& operator=(const CArchive&) = delete;

    /// TRUE while saving, when Serialize should write with `<<`.
    BOOL IsStoring() const { return _storing; }
    /// TRUE while loading, when Serialize should read with `>>`.
    BOOL IsLoading() const { return !_storing; }
    /// Returns everything that has been stored so far.
    const std::string& bytes() const&;
    /// Returns everything that has been stored, without copying it, from an archive that is no
    /// longer needed.
    std::string bytes() &&;

    /// The version of Popkit's format that is being read or written. A field that was added in
    /// version 2 is transferred only `if (ar.version() >= 2)`, so that older saves still open. For
    /// the version of your own class, use GetObjectSchema.
    int version() const { return _version; }

    /// Call it as `ar.GetObjectSchema()`. It gives the number that the calling class had in its
    /// IMPLEMENT_SERIAL when the save was made, so that Serialize can read an older layout. A save
    /// with another number is refused unless Serialize asks. A save of version 1 or 2 gives 0.
    UINT objectSchemaFor(std::string_view caller);

    /// Stores an integer or a bool.
    template <std::integral Integer> CArchive& operator<<(Integer value) {
        return putWord(Kind::integer, static_cast<std::uint64_t>(value));
    }
    /// Loads an integer or a bool.
    template <std::integral Integer> CArchive& operator>>(Integer& value) {
        value = static_cast<Integer>(takeWord(Kind::integer));
        return *this;
    }
    CArchive& operator<<(double value);        ///< Stores a double or a Real.
    CArchive& operator>>(double& value);       ///< Loads a double.
    CArchive& operator>>(float& value);        ///< Loads a Real.
    CArchive& operator<<(const CString& text); ///< Stores a string.
    CArchive& operator>>(CString& text);       ///< Loads a string.
    /// Stores a pixel position.
    CArchive& operator<<(CPoint point) { return *this << point.x << point.y; }
    /// Loads a pixel position.
    CArchive& operator>>(CPoint& point);

    /// Stores a string.
    CArchive& operator<<(const std::string& text) { return putText(text); }
    /// Stores a string.
    CArchive& operator<<(const char* text) { return *this << CString(text); }
    /// Loads a string.
    CArchive& operator>>(std::string& text);
    /// Stores a class, which may be null, by its name.
    CArchive& operator<<(const CRuntimeClass* pclass);
    /// Loads a class by its name. It is an error if the program has no such class.
    CArchive& operator>>(CRuntimeClass*& pclass);

    /// Stores a class by its name, as `ar << pclass` does.
    void WriteClass(const CRuntimeClass* pclass) { *this << pclass; }
    /// Loads a class by its name. If `pbase` is given, it is an error unless the class is derived
    /// from that one.
    CRuntimeClass* ReadClass(const CRuntimeClass* pbase = nullptr);

    /// Stores a pointer. The first time that an object's pointer is stored, the object is stored
    /// too.
    CArchive& operator<<(const CObject* pobject);
    /// Loads a pointer. The first time that an object's pointer is loaded, the object is made with
    /// `new`, and the caller owns it.
    template <std::derived_from<CObject> Class> CArchive& operator>>(Class*& pobject) {
        expectStoring(false);
        pobject = transferObject<Class>(nullptr);
        return *this;
    }

    /// Stores the values or loads them, so that one list serves both: `ar.transfer(_fuel, _pbase);`
    template <class... Values> void transfer(Values&... values) {
        if (IsStoring())
            ((*this << values), ...);
        else
            ((*this >> values), ...);
    }

    /// Refuses a save in which a number that has just been read is out of range. Use it on an index
    /// or a count: `ar.expectWithin(_weapon, 0, 2);`
    void expectWithin(int value, int lo, int hi) const;

    /// Stores the object, or returns the one that is loaded. If `pobject` is of the class that was
    /// stored, loading reuses it and overwrites its fields; otherwise it makes a new object.
    template <class Class>
    Class* transferObject(Class* pobject, pop::Holder holder = pop::Holder::caller) {
        return static_cast<Class*>(
            transferPointer(pobject, {typeid(Class), isA<Class>, holder}, true));
    }
    /// Stores or loads an object as transferObject does, but without its fields. Transfer those
    /// later, with transferFields.
    template <class Class> Class* introduce(Class* pobject) {
        return static_cast<Class*>(
            transferPointer(pobject, {typeid(Class), isA<Class>, pop::Holder::field}, false));
    }
    /// Calls Serialize, and checks that it reads all that it wrote.
    void transferFields(CObject& object);
    /// Registers an object that already exists both when storing and when loading, so that pointers
    /// to it can be transferred without the object itself.
    void mention(CObject& object);
    /// Throws an error unless the archive is storing, if `storing` is true, or loading, if it is
    /// false.
    void expectStoring(bool storing) const;

private:
    friend class CObject;
    friend class cCritter;
    friend class cForce;
    friend class cGame;
    friend class CPopDoc;
    friend class cSprite;
    friend class cSpriteComposite;
    friend class OkCamera;
    friend class pop::SavedFields;
    friend CArchive& operator<<(CArchive& ar, const cVector3& v);
    friend CArchive& operator<<(CArchive& ar, const cMatrix3& matrix);

    enum class Kind : std::uint8_t { integer, real, text, object, endOfObject, field };
    struct Wanted {
        const std::type_info& type;
        bool (*suits)(CObject*);
        pop::Holder holder;
    };
    struct Loaded;
    /// An object whose Serialize is running.
    struct InHand {
        const std::type_info* type;
        const CObject* object;
        bool reachedBase = false;
        bool storedFields = false;
        std::size_t unnamedFieldsRead = 0;
    };
    template <class Class> static bool isA(CObject* pobject) {
        return dynamic_cast<Class*>(pobject) != nullptr;
    }

    CArchive& putWord(Kind kind, std::uint64_t word);
    std::uint64_t takeWord(Kind expected);
    CArchive& putText(std::string_view text);
    /// Stores all the numbers. It is quicker than storing each in turn.
    CArchive& putReals(std::span<const float> reals);
    /// Where the next bytes go. There is room for at least this many.
    char* roomFor(std::size_t bytes);
    void makeRoomFor(std::size_t bytes);
    /// Reserves room for this many critters, so that a large save is not reallocated as it grows.
    void expectCritters(std::size_t count);
    bool nextIs(Kind kind) const;
    CObject* transferPointer(CObject* pobject, const Wanted& wanted, bool withFields);
    CObject* readObject(CObject* preusable, const Wanted& wanted, bool withFields);
    CObject* handOver(Loaded& loaded, const CObject* pheld, const Wanted& wanted) const;
    Loaded& remember(CObject& object);
    /// The Serialize of each base that has fields of its own ends with this. So a subclass's
    /// Serialize finds the listed fields loaded, and a forgotten call of the base is noticed.
    void transferListedFields(CObject& object, const std::type_info& base);
    void transferRemainingFields(CObject& object);

    // In archive_schemas.cpp.
    void transferSchemas();
    UINT savedSchemaOf(const CRuntimeClass& pclass) const;
    void checkSchemas(const CObject& object) const;
    [[noreturn]] void failMismatch(const std::string& detail) const;

    bool _storing = true;
    int _version = LATESTVERSION;
    /// While storing, only the first `_stored` bytes are in use.
    mutable std::string _bytes;
    std::size_t _stored = 0;
    std::string_view _unread;
    std::unique_ptr<pop::ObjectNumbers> _pnumbers;
    std::set<const CRuntimeClass*> _classesStored;
    std::vector<std::unique_ptr<Loaded>> _loaded;
    std::vector<InHand> _inHand;              ///< outermost first
    pop::UnownedObjects* _punowned = nullptr; ///< those of the game that is being loaded, if any
    std::unique_ptr<pop::SavedFields> _pfields;
    /// The saved schema numbers that are not 0, by class name. Only a whole save has them.
    std::optional<std::map<std::string, UINT>> _savedSchemas;
    std::set<const CRuntimeClass*> _schemasAsked;
    std::map<std::string_view, const CRuntimeClass*> _askerByFunction;
};

// Several classes may each have a Serialize for one object, and each has its own schema number. The
// name of the calling function tells which of them is asking.
#define GetObjectSchema() objectSchemaFor(__PRETTY_FUNCTION__)

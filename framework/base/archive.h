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

/// Who is to own an object that a pointer in an archive leads to.
enum class Holder : std::uint8_t {
    caller, ///< whoever reads the raw pointer
    field,  ///< the pop::Owned that is being read; an object can have only one
    nobody  ///< it is read into a pop::Ref
};
} // namespace pop

/// Each value is stored with its kind, so reading in another order than was written is an error
/// that names the class. An object written twice is read back as one object.
class CArchive {
public:
    static constexpr int LATESTVERSION = 4; ///< of the format of Popkit's own classes

    /// An archive to store into.
    CArchive();
    /// An archive that loads what another one's bytes() gave.
    explicit CArchive(std::string bytes, int version = LATESTVERSION);
    ~CArchive();
    CArchive(const CArchive&) = delete;
    CArchive& operator=(const CArchive&) = delete;

    BOOL IsStoring() const { return _storing; }  ///< whether Serialize should write
    BOOL IsLoading() const { return !_storing; } ///< whether Serialize should read
    const std::string& bytes() const&;           ///< all that has been stored
    std::string bytes() &&; ///< the same with no copy, from an archive that is finished with

    /// The format that is being read or written. A field that came in with version 2 is
    /// transferred only `if (ar.version() >= 2)`, so that older saves still open.
    int version() const { return _version; }

    /// Call it as `ar.GetObjectSchema()`. It gives the number that the calling class had in its
    /// IMPLEMENT_SERIAL when the save was made, so that Serialize can read an older layout. A save
    /// with another number is refused unless Serialize asks. A save of version 1 or 2 gives 0.
    UINT objectSchemaFor(std::string_view caller);

    /// Stores a whole number, or a bool.
    template <std::integral Integer> CArchive& operator<<(Integer value) {
        return putWord(Kind::integer, static_cast<std::uint64_t>(value));
    }
    /// Loads one.
    template <std::integral Integer> CArchive& operator>>(Integer& value) {
        value = static_cast<Integer>(takeWord(Kind::integer));
        return *this;
    }
    CArchive& operator<<(double value);        ///< stores a real number
    CArchive& operator>>(double& value);       ///< loads one
    CArchive& operator>>(float& value);        ///< loads one as a Real
    CArchive& operator<<(const CString& text); ///< stores text
    CArchive& operator>>(CString& text);       ///< loads text
    CArchive& operator<<(CPoint point) { return *this << point.x << point.y; } ///< stores a pixel
    CArchive& operator>>(CPoint& point);                                       ///< loads a pixel

    /// Stores text.
    CArchive& operator<<(const std::string& text) { return putText(text); }
    CArchive& operator<<(const char* text) { return *this << CString(text); } ///< stores text
    CArchive& operator>>(std::string& text);                                  ///< loads text
    /// Stores a class, which may be null, by its name.
    CArchive& operator<<(const CRuntimeClass* pclass);
    /// Loads a class. One that the program lacks is an error.
    CArchive& operator>>(CRuntimeClass*& pclass);

    void WriteClass(const CRuntimeClass* pclass) { *this << pclass; } ///< the same as <<
    /// The same as >>. Given a base, a class that is not derived from that is an error.
    CRuntimeClass* ReadClass(const CRuntimeClass* pbase = nullptr);

    /// Stores a pointer, and the first time, its object.
    CArchive& operator<<(const CObject* pobject);
    /// The caller owns the object that is read, the first time that it is read.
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

    /// Stores the object, or returns the one that is loaded. That is the object given, filled in
    /// anew, if it is of the class that was stored.
    template <class Class>
    Class* transferObject(Class* pobject, pop::Holder holder = pop::Holder::caller) {
        return static_cast<Class*>(
            transferPointer(pobject, {typeid(Class), isA<Class>, holder}, true));
    }
    /// The same without the object's fields. Give those later, with transferFields.
    template <class Class> Class* introduce(Class* pobject) {
        return static_cast<Class*>(
            transferPointer(pobject, {typeid(Class), isA<Class>, pop::Holder::field}, false));
    }
    /// Calls Serialize, and checks that it reads all that it wrote.
    void transferFields(CObject& object);
    /// Lets pointers name an object that exists on both sides already.
    void mention(CObject& object);
    /// An error unless the archive goes this way.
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
    /// The same as storing each in turn, but quicker.
    CArchive& putReals(std::span<const float> reals);
    /// Where the next bytes go. There is room for at least this many.
    char* roomFor(std::size_t bytes);
    void makeRoomFor(std::size_t bytes);
    /// It spares a large save from being moved as it grows.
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
    mutable std::string _bytes; ///< while storing, it runs on past the first `_stored`
    std::size_t _stored = 0;
    std::string_view _unread;
    std::unique_ptr<pop::ObjectNumbers> _pnumbers;
    std::set<const CRuntimeClass*> _classesStored;
    std::vector<std::unique_ptr<Loaded>> _loaded;
    std::vector<InHand> _inHand;              ///< outermost first
    pop::UnownedObjects* _punowned = nullptr; ///< those of the game that is being loaded, if any
    std::unique_ptr<pop::SavedFields> _pfields;
    /// By the name of the class, less those that are 0. Only a whole save has them.
    std::optional<std::map<std::string, UINT>> _savedSchemas;
    std::set<const CRuntimeClass*> _schemasAsked;
    std::map<std::string_view, const CRuntimeClass*> _askerByFunction;
};

// Several classes may each have a Serialize for one object, and each has its own schema number. The
// name of the calling function tells which of them is asking.
#define GetObjectSchema() objectSchemaFor(__PRETTY_FUNCTION__)

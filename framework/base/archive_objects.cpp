// Archiving objects and the pointers between them.
#include "framework/base/archive.h"
#include "framework/base/error.h"
#include "framework/base/internal/fields/savedfields.h"
#include "framework/base/internal/likelymistake.h"
#include "framework/base/internal/limits.h"
#include "framework/base/internal/objectnumbers.h"
#include "framework/base/internal/registry.h"
#include "framework/base/internal/unownedobjects.h"

#include <array>
#include <fmt/format.h>

namespace {

void checkNeedsNoBaseCall(const CObject& object) {
    const auto named = CRuntimeClass::FromName;
    static const std::array bases = {named("cCritter"), named("cForce"), named("cGame"),
                                     named("cSprite"), named("OkCamera")};
    for (const CRuntimeClass* base : bases)
        if (object.IsKindOf(base))
            pop::fail(fmt::format("{}::Serialize never reaches {}::Serialize, so most of it would "
                                  "be lost. Call its base class's Serialize(ar) first.",
                                  pop::className(object), base->m_lpszClassName));
}

// A load can do without one only if the game's constructor has made that very object.
void warnOfMissingConstructor(const CRuntimeClass& itsClass) {
    const std::string name = itsClass.m_lpszClassName;
    pop::warnOfLikelyMistake(name + "::" + name,
                             name + " has no constructor that can be called with no arguments, so "
                                    "this save may not open. Give its parameters default values, "
                                    "as in `cGame* pgame = nullptr`.");
}

} // namespace

struct CArchive::Loaded {
    CObject* object;
    bool isManaged;
    pop::Ref<pop::Managed> alive; ///< loading one object can delete another
    bool isHeld = false;          ///< it is some field's, or is about to be
    pop::Ref<pop::Managed>* asUnowned = nullptr;
};

CArchive::CArchive()
    : _pnumbers(std::make_unique<pop::ObjectNumbers>()),
      _pfields(std::make_unique<pop::SavedFields>(*this)) {}

CArchive::CArchive(std::string bytes, int version)
    : _storing(false), _version(version), _bytes(std::move(bytes)), _unread(_bytes),
      _pnumbers(std::make_unique<pop::ObjectNumbers>()),
      _pfields(std::make_unique<pop::SavedFields>(*this)) {}

CArchive::~CArchive() = default;

CArchive::Loaded& CArchive::remember(CObject& object) {
    _pnumbers->add(&object);
    auto* managed = dynamic_cast<pop::Managed*>(&object);
    return *_loaded.emplace_back(
        std::make_unique<Loaded>(Loaded{&object, managed != nullptr, managed}));
}

void CArchive::mention(CObject& object) {
    if (_storing)
        _pnumbers->add(&object);
    else
        remember(object).isHeld = true;
}

void CArchive::transferFields(CObject& object) {
    if (_inHand.size() == pop::limits::nesting)
        throw pop::InputError(fmt::format("Objects are nested over {} deep, at a {}.",
                                          pop::limits::nesting, pop::className(object)));
    _inHand.push_back({&typeid(object), &object});
    try {
        object.Serialize(*this);
    } catch (const pop::InputError&) {
        checkSchemas(object); // which may be the cause
        throw;
    }
    checkSchemas(object);
    if (_storing && !_inHand.back().reachedBase && !pop::isBuiltIn(object))
        checkNeedsNoBaseCall(object);
    transferRemainingFields(object);
    if (_storing)
        putWord(Kind::endOfObject, 0);
    else
        takeWord(Kind::endOfObject);
    _inHand.pop_back();
}

void CArchive::transferListedFields(CObject& object, const std::type_info& base) {
    // An object that is a member of another has its Serialize called directly, and is not in hand.
    InHand member{&typeid(object), &object};
    const bool isInHand = !_inHand.empty() && _inHand.back().object == &object;
    const auto progress = [&]() -> InHand& { return isInHand ? _inHand.back() : member; };
    if (base != typeid(CObject)) progress().reachedBase = true;
    if (_storing) {
        if (!std::exchange(progress().storedFields, true)) _pfields->store(object);
    } else if (_version >= 3) {
        _pfields->load(object);
    } else {
        const std::size_t next = _pfields->loadUnnamed(object, progress().unnamedFieldsRead, &base);
        progress().unnamedFieldsRead = next;
    }
}

// A listener's Serialize, for one, need not call its base.
void CArchive::transferRemainingFields(CObject& object) {
    pop::FieldList list(pop::FieldList::Scope::all);
    if (!_storing && _version < 3)
        _pfields->loadUnnamed(object, _inHand.back().unnamedFieldsRead, nullptr);
    else if (!_storing)
        _pfields->load(object);
    else if (!_inHand.back().storedFields && !list.of(object).empty())
        _pfields->store(object);
}

CObject* CArchive::transferPointer(CObject* pobject, const Wanted& wanted, bool withFields) {
    if (!_storing) return readObject(pobject, wanted, withFields);
    const std::size_t known = _pnumbers->size();
    const std::uint64_t number = pobject ? _pnumbers->add(pobject) : 0;
    if (number <= known) {
        putWord(Kind::object, number);
        return pobject;
    }
    const CRuntimeClass& itsClass = pop::exactClassOf(*pobject, "saved");
    if (!pop::ClassRegistry::canCreate(itsClass)) warnOfMissingConstructor(itsClass);
    putWord(Kind::object, number) << &itsClass;
    if (withFields) transferFields(*pobject);
    return pobject;
}

CObject* CArchive::handOver(Loaded& loaded, const CObject* pheld, const Wanted& wanted) const {
    if (loaded.isManaged && !loaded.alive)
        throw pop::InputError("The archive names an object that has gone.");
    if (!wanted.suits(loaded.object))
        failMismatch(fmt::format("it reads a {} where it wrote a {}", pop::className(wanted.type),
                                 pop::className(*loaded.object)));
    if (wanted.holder == pop::Holder::field && std::exchange(loaded.isHeld, true) &&
        loaded.object != pheld)
        throw pop::InputError(
            fmt::format("The archive gives one {} two owners.", pop::className(*loaded.object)));
    if (wanted.holder == pop::Holder::caller && loaded.asUnowned) *loaded.asUnowned = nullptr;
    return loaded.object;
}

CObject* CArchive::readObject(CObject* preusable, const Wanted& wanted, bool withFields) {
    const std::uint64_t number = takeWord(Kind::object);
    if (number == 0) return nullptr;
    if (number <= _loaded.size()) return handOver(*_loaded[number - 1], preusable, wanted);

    CRuntimeClass* pclass = nullptr;
    *this >> pclass;
    if (number != _loaded.size() + 1 || !pclass)
        throw pop::InputError("The archive's objects are out of order.");
    const bool reuse =
        preusable && typeid(*preusable) == pclass->type() && _pnumbers->find(preusable) == 0;
    std::unique_ptr<CObject> made(reuse ? nullptr : pclass->CreateObject());
    Loaded& loaded = remember(reuse ? *preusable : *made);
    CObject* object = handOver(loaded, nullptr, wanted);
    // Its own fields may give it an owner, so a failure must not simply delete it.
    if (made && wanted.holder == pop::Holder::nobody && _punowned) {
        loaded.asUnowned = &_punowned->add(*loaded.alive);
        static_cast<void>(made.release());
    }
    if (withFields) transferFields(*object);
    if (loaded.isManaged && !loaded.alive) {
        static_cast<void>(made.release());
        throw pop::InputError("The archive holds an object that destroys itself.");
    }
    return made ? made.release() : object;
}

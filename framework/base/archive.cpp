#include "framework/base/archive.h"

#include "framework/base/archivetypes.h"
#include "framework/base/internal/bytes.h"

#include <array>
#include <fmt/core.h>

namespace {

constexpr std::size_t deepestNesting = 1000; // objects within objects; it bounds the stack

const char* describeKind(std::size_t kind) {
    constexpr std::array names = {"a whole number", "a real number", "text", "an object",
                                  "nothing more"};
    return kind < names.size() ? names[kind] : "something unknown";
}

} // namespace

CArchive::CArchive(std::string bytes)
    : _storing(false), _bytes(std::move(bytes)), _unread(_bytes) {}

void CArchive::expectStoring(bool storing) const {
    if (storing == _storing) return;
    failMismatch(storing ? "it uses << while loading; test ar.IsStoring()"
                         : "it uses >> while storing; test ar.IsStoring()");
}

CArchive& CArchive::putWord(Kind kind, std::uint64_t word) {
    expectStoring(true);
    pop::putBytes(_bytes, static_cast<std::uint8_t>(kind));
    pop::putBytes(_bytes, word);
    return *this;
}

std::uint64_t CArchive::takeWord(Kind expected) {
    expectStoring(false);
    const auto found = pop::takeBytes<std::uint8_t>(_unread);
    if (found != static_cast<std::uint8_t>(expected))
        failMismatch(fmt::format("it reads {} where it wrote {}",
                                 describeKind(static_cast<std::size_t>(expected)),
                                 describeKind(found)));
    return pop::takeBytes<std::uint64_t>(_unread);
}

void CArchive::failMismatch(const std::string& detail) const {
    const std::string scope =
        _classesInHand.empty() ? "" : pop::className(*_classesInHand.back()) + "::";
    throw pop::InputError(fmt::format("{}Serialize must read what it wrote: {}.", scope, detail));
}

CArchive& CArchive::operator<<(double value) {
    return putWord(Kind::real, std::bit_cast<std::uint64_t>(value));
}

CArchive& CArchive::operator>>(double& value) {
    value = std::bit_cast<double>(takeWord(Kind::real));
    return *this;
}

CArchive& CArchive::operator>>(float& value) {
    value = static_cast<float>(std::bit_cast<double>(takeWord(Kind::real)));
    return *this;
}

CArchive& CArchive::operator<<(const CString& text) {
    putWord(Kind::text, text.str().size());
    _bytes += text.str();
    return *this;
}

CArchive& CArchive::operator>>(CString& text) {
    const std::uint64_t length = takeWord(Kind::text);
    text = std::string(pop::takeSpan(_unread, length));
    return *this;
}

CArchive& CArchive::operator>>(std::string& text) {
    CString loaded;
    *this >> loaded;
    text = loaded.str();
    return *this;
}

CArchive& CArchive::operator<<(const CRuntimeClass* pclass) {
    return *this << (pclass ? pclass->m_lpszClassName : "");
}

CArchive& CArchive::operator>>(CRuntimeClass*& pclass) {
    std::string name;
    *this >> name;
    pclass = CRuntimeClass::FromName(name);
    if (!pclass && !name.empty())
        throw pop::InputError(
            fmt::format("The archive holds a {}, and this program has no such class.", name));
    return *this;
}

CArchive& CArchive::operator<<(const CObject* pobject) {
    expectStoring(true);
    transferObject(const_cast<CObject*>(pobject)); // one Serialize both stores and loads
    return *this;
}

void CArchive::mention(CObject& object) {
    _numberByObject.emplace(&object, _numberByObject.size() + 1);
    if (!_storing) _loaded.push_back(&object);
}

void CArchive::transferFields(CObject& object) {
    if (_classesInHand.size() == deepestNesting)
        throw pop::InputError(fmt::format("Objects are nested over {} deep, at a {}.",
                                          deepestNesting, pop::className(object)));
    _classesInHand.push_back(&typeid(object));
    object.Serialize(*this);
    if (_storing)
        putWord(Kind::endOfObject, 0);
    else
        takeWord(Kind::endOfObject);
    _classesInHand.pop_back();
}

CObject* CArchive::transferPointer(CObject* pobject, const Wanted& wanted, bool withFields) {
    if (!_storing) return readObject(pobject, wanted, withFields);
    if (const auto known = _numberByObject.find(pobject);
        !pobject || known != _numberByObject.end()) {
        putWord(Kind::object, pobject ? known->second : 0);
        return pobject;
    }
    mention(*pobject);
    putWord(Kind::object, _numberByObject.size()) << &pop::exactClassOf(*pobject, "saved");
    if (withFields) transferFields(*pobject);
    return pobject;
}

CObject* CArchive::readObject(CObject* preusable, const Wanted& wanted, bool withFields) {
    const auto checked = [&](CObject* object) {
        if (!wanted.suits(object))
            failMismatch(fmt::format("it reads a {} where it wrote a {}",
                                     pop::className(wanted.type), pop::className(*object)));
        return object;
    };
    const std::uint64_t number = takeWord(Kind::object);
    if (number == 0) return nullptr;
    if (number <= _loaded.size()) return checked(_loaded[number - 1]);
    CRuntimeClass* pclass = nullptr;
    *this >> pclass;
    if (number != _loaded.size() + 1 || !pclass)
        throw pop::InputError("The archive's objects are out of order.");

    const bool reuse =
        preusable && typeid(*preusable) == pclass->type() && !_numberByObject.contains(preusable);
    std::unique_ptr<CObject> made(reuse ? nullptr : pclass->CreateObject());
    CObject& object = *checked(reuse ? preusable : made.get());
    mention(object);
    if (withFields) transferFields(object);
    return reuse ? preusable : made.release();
}

int pop::transferCount(CArchive& ar, std::size_t count) {
    auto number = static_cast<int>(count);
    ar.transfer(number);
    if (number < 0) throw InputError("The archive holds a negative count.");
    return number;
}

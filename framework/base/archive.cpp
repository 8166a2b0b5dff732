#include "framework/base/archive.h"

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

CArchive& CArchive::putWord(Kind kind, std::uint64_t word) {
    if (!_storing) failMismatch("it uses << while loading; test ar.IsStoring()");
    pop::putBytes(_bytes, static_cast<std::uint8_t>(kind));
    pop::putBytes(_bytes, word);
    return *this;
}

std::uint64_t CArchive::takeWord(Kind expected) {
    if (_storing) pop::fail("Serialize uses >> while storing. Test ar.IsStoring().");
    const auto found = pop::takeBytes<std::uint8_t>(_unread);
    if (found != static_cast<std::uint8_t>(expected))
        failMismatch(fmt::format("it reads {} where it wrote {}",
                                 describeKind(static_cast<std::size_t>(expected)),
                                 describeKind(found)));
    return pop::takeBytes<std::uint64_t>(_unread);
}

void CArchive::failMismatch(const std::string& detail) const {
    const std::string scope = _classesBeingRead.empty() ? "" : _classesBeingRead.back() + "::";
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

CArchive& CArchive::operator<<(const CObject* pobject) {
    if (!pobject) return putWord(Kind::object, 0);
    const CRuntimeClass& exactClass = pop::exactClassOf(*pobject, "saved");
    const auto [entry, isNew] = _numberByObject.emplace(pobject, _numberByObject.size() + 1);
    putWord(Kind::object, entry->second);
    if (!isNew) return *this;
    *this << CString(exactClass.m_lpszClassName);
    const_cast<CObject*>(pobject)->Serialize(*this); // one method both stores and loads
    return putWord(Kind::endOfObject, 0);
}

CObject* CArchive::readObject(const std::type_info& wanted, bool (*suits)(CObject*)) {
    const auto checked = [&](CObject* object) {
        if (!suits(object))
            failMismatch(fmt::format("it reads a {} where it wrote a {}", pop::className(wanted),
                                     pop::className(*object)));
        return object;
    };
    const std::uint64_t number = takeWord(Kind::object);
    if (number == 0) return nullptr;
    if (number <= _loaded.size()) return checked(_loaded[number - 1]);
    if (number != _loaded.size() + 1 || _classesBeingRead.size() == deepestNesting)
        throw pop::InputError("The archive's objects are out of order or nested too deeply.");

    CString name;
    *this >> name;
    const CRuntimeClass* pclass = CRuntimeClass::FromName(name.str());
    if (!pclass)
        throw pop::InputError(
            fmt::format("The archive holds a {}, and this program has no such class.", name.str()));
    std::unique_ptr<CObject> object(pclass->CreateObject());
    _loaded.push_back(checked(object.get()));
    _classesBeingRead.push_back(name.str());
    object->Serialize(*this);
    takeWord(Kind::endOfObject);
    _classesBeingRead.pop_back();
    return object.release();
}

#include "framework/base/archive.h"

#include "framework/base/archivetypes.h"
#include "framework/base/internal/bitcast.h"
#include "framework/base/internal/bytes.h"
#include "framework/base/internal/limits.h"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace {

const char* describeKind(std::size_t kind) {
    constexpr std::array names = {"a whole number", "a real number", "text",
                                  "an object",      "nothing more",  "the fields of POP_FIELDS"};
    return kind < names.size() ? names[kind] : "something unknown";
}

} // namespace

void CArchive::expectStoring(bool storing) const {
    if (storing == _storing) return;
    failMismatch(storing ? "it uses << while loading; test ar.IsStoring()"
                         : "it uses >> while storing; test ar.IsStoring()");
}

void CArchive::expectWithin(int value, int lo, int hi) const {
    if (_storing || (value >= lo && value <= hi)) return;
    const std::string owner =
        _inHand.empty() ? "The archive" : pop::className(*_inHand.back().type);
    throw pop::InputError(
        fmt::format("{} holds {} where it needs a number from {} to {}.", owner, value, lo, hi));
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
    const std::string scope = _inHand.empty() ? "" : pop::className(*_inHand.back().type) + "::";
    const char* advice =
        _savedSchemas ? " If the class has changed, the save is from an older version of the game."
                      : "";
    throw pop::InputError(
        fmt::format("{}Serialize must read what it wrote: {}.{}", scope, detail, advice));
}

CArchive& CArchive::operator<<(double value) {
    return putWord(Kind::real, pop::bitCast<std::uint64_t>(value));
}

CArchive& CArchive::operator>>(double& value) {
    value = pop::bitCast<double>(takeWord(Kind::real));
    return *this;
}

CArchive& CArchive::operator>>(float& value) {
    value = static_cast<float>(pop::bitCast<double>(takeWord(Kind::real)));
    return *this;
}

CArchive& CArchive::operator>>(CPoint& point) {
    constexpr int farthest = pop::limits::figure; // so that the difference of two fits in an int
    *this >> point.x >> point.y;
    point = {std::clamp(point.x, -farthest, farthest), std::clamp(point.y, -farthest, farthest)};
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
    // It is looked up as a load will do, so that a name that two classes share is refused now.
    return *this << (pclass ? CRuntimeClass::FromName(pclass->m_lpszClassName)->m_lpszClassName
                            : "");
}

CArchive& CArchive::operator>>(CRuntimeClass*& pclass) {
    std::string name;
    *this >> name;
    pclass = CRuntimeClass::FromName(name);
    if (!pclass && !name.empty())
        throw pop::InputError(fmt::format(
            "The archive holds a {}, and this program has no such class.", name.substr(0, 200)));
    return *this;
}

CRuntimeClass* CArchive::ReadClass(const CRuntimeClass* pbase) {
    CRuntimeClass* pclass = nullptr;
    *this >> pclass;
    if (pbase && !(pclass && pclass->IsDerivedFrom(pbase)))
        failMismatch(fmt::format("the class that it reads is not a {}", pbase->m_lpszClassName));
    return pclass;
}

CArchive& CArchive::operator<<(const CObject* pobject) {
    expectStoring(true);
    transferObject(const_cast<CObject*>(pobject)); // one Serialize both stores and loads
    return *this;
}

int pop::transferCount(CArchive& ar, std::size_t count) {
    auto number = static_cast<int>(count);
    ar.transfer(number);
    if (number < 0) throw InputError("The archive holds a negative count.");
    return number;
}

// An archive's values. Each is a byte and then a word of 8 bytes, least first. The low half of that
// byte is the value's kind. Since version 4, the high half may say that the word is cut short: it
// is then one more than the number of bytes that are there, and the rest are 0.
#include "framework/base/archive.h"

#include "framework/base/archivetypes.h"
#include "framework/base/internal/bitcast.h"
#include "framework/base/internal/bytes.h"
#include "framework/base/internal/limits.h"
#include "framework/base/internal/objectnumbers.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <fmt/format.h>

namespace {

constexpr unsigned kindMask = 15;
constexpr std::size_t longestValue = 9; ///< in bytes

/// A real number's zeros are in its least bytes, so a short word holds it the other way round.
std::uint64_t reversed(std::uint64_t word) {
    return __builtin_bswap64(word);
}

std::uint64_t wordOf(double real) {
    return reversed(pop::bitCast<std::uint64_t>(real));
}

/// There must be room for the longest value. It returns how many bytes this one takes.
std::size_t writeValue(char* place, unsigned kind, std::uint64_t word) {
    static_assert(std::endian::native == std::endian::little);
    const unsigned size = (static_cast<unsigned>(std::bit_width(word)) + 7) / 8;
    place[0] = static_cast<char>(kind | (size + 1) << 4U);
    std::memcpy(place + 1, &word, sizeof word);
    return 1 + size;
}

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

const std::string& CArchive::bytes() const& {
    if (_storing) _bytes.resize(_stored);
    return _bytes;
}

std::string CArchive::bytes() && {
    if (_storing) _bytes.resize(std::exchange(_stored, 0));
    return std::move(_bytes);
}

[[gnu::noinline]] void CArchive::makeRoomFor(std::size_t bytes) {
    expectStoring(true);
    _bytes.resize(_stored + bytes + std::min<std::size_t>(_stored, 16384));
}

inline char* CArchive::roomFor(std::size_t bytes) {
    if (_stored + bytes > _bytes.size() || !_storing) [[unlikely]]
        makeRoomFor(bytes);
    return &_bytes[_stored];
}

void CArchive::expectCritters(std::size_t count) {
    constexpr std::size_t usualBytes = 512;
    constexpr std::size_t usualObjects = 4; // with its sprite, its colours and its listener
    if (!_storing) return;
    _bytes.reserve(_stored + count * usualBytes);
    _pnumbers->reserve(count * usualObjects);
}

CArchive& CArchive::putWord(Kind kind, std::uint64_t word) {
    char* next = roomFor(longestValue);
    _stored += writeValue(next, static_cast<unsigned>(kind), word);
    return *this;
}

CArchive& CArchive::putReals(std::span<const float> reals) {
    char* const first = roomFor(longestValue * reals.size());
    char* next = first;
    for (const double real : reals)
        next += writeValue(next, static_cast<unsigned>(Kind::real), wordOf(real));
    _stored += next - first;
    return *this;
}

bool CArchive::nextIs(Kind kind) const {
    return !_unread.empty() &&
           (static_cast<unsigned char>(_unread[0]) & kindMask) == static_cast<unsigned>(kind);
}

std::uint64_t CArchive::takeWord(Kind expected) {
    expectStoring(false);
    const unsigned first = pop::takeBytes<std::uint8_t>(_unread);
    const unsigned sizeCode = first >> 4U;
    const unsigned found = sizeCode > 9 ? kindMask : first & kindMask;
    if (found != static_cast<unsigned>(expected))
        failMismatch(fmt::format("it reads {} where it wrote {}",
                                 describeKind(static_cast<std::size_t>(expected)),
                                 describeKind(found)));
    if (sizeCode == 0) return pop::takeBytes<std::uint64_t>(_unread);
    const std::string_view bytes = pop::takeSpan(_unread, sizeCode - 1);
    std::uint64_t word = 0;
    for (std::size_t index = 0; index < bytes.size(); ++index)
        word |= std::uint64_t{static_cast<unsigned char>(bytes[index])} << 8 * index;
    return expected == Kind::real ? reversed(word) : word;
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
    return putWord(Kind::real, wordOf(value));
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

CArchive& CArchive::putText(std::string_view text) {
    putWord(Kind::text, text.size());
    _stored += text.copy(roomFor(text.size()), text.size());
    return *this;
}

CArchive& CArchive::operator<<(const CString& text) {
    return putText(text.str());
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
    if (pclass && _classesStored.insert(pclass).second)
        CRuntimeClass::FromName(pclass->m_lpszClassName);
    return putText(pclass ? pclass->m_lpszClassName : "");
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

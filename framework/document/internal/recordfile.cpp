#include "framework/document/internal/recordfile.h"

#include "framework/base/internal/bytes.h"
#include "framework/base/internal/hash.h"

#include <fmt/format.h>
#include <fstream>
#include <zlib.h>

namespace pop {

namespace {

std::uint32_t checksum(std::string_view bytes, std::uint32_t version) {
    if (version < 4) return static_cast<std::uint32_t>(Hash().add(bytes).value() >> 32U);
    return static_cast<std::uint32_t>(
        crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

} // namespace

std::string FileKind::heading() const {
    std::string bytes(magic);
    putBytes(bytes, version);
    return bytes;
}

bool FileKind::isKindOf(const std::string& path) const {
    std::string start(magic.size(), '\0');
    std::ifstream(path, std::ios::binary)
        .read(start.data(), static_cast<std::streamsize>(start.size()));
    return start == magic;
}

std::uint32_t FileKind::takeHeading(std::string_view& bytes, const std::string& fileName) const {
    if (!bytes.starts_with(magic) || bytes.size() < magic.size() + sizeof version)
        throw InputError(fmt::format("{} is not a Popkit {}. Make one with {}.", fileName, noun,
                                     flagThatMakesOne));
    bytes.remove_prefix(magic.size());
    const auto found = takeBytes<std::uint32_t>(bytes);
    if (found >= 1 && found <= version) return found;
    throw InputError(fmt::format("{} is a version {} {}, and this program reads versions 1 to {}. "
                                 "It is damaged, or needs a newer Popkit.",
                                 fileName, found, noun, version));
}

std::string frameRecord(std::string payload, std::uint32_t version) {
    std::string length;
    putBytes(length, static_cast<std::uint32_t>(payload.size()));
    // The length has its own check, or damage to it would pass for a file that was cut short.
    putBytes(length, static_cast<std::uint16_t>(checksum(length, version)));
    putBytes(payload, checksum(payload, version));
    payload.insert(0, length);
    return payload;
}

std::optional<std::string_view> takeRecord(std::string_view& bytes, std::uint32_t version) {
    if (bytes.size() < 6) return std::nullopt;
    const auto lengthCheck = static_cast<std::uint16_t>(checksum(bytes.substr(0, 4), version));
    const std::size_t length = takeBytes<std::uint32_t>(bytes);
    if (takeBytes<std::uint16_t>(bytes) != lengthCheck) throw InputError("a length is wrong");
    if (bytes.size() < length + 4) return std::nullopt;
    const std::string_view payload = takeSpan(bytes, length);
    if (takeBytes<std::uint32_t>(bytes) != checksum(payload, version))
        throw InputError("a checksum is wrong");
    return payload;
}

} // namespace pop

// What saves and replays share: a heading with a version, and then records with checksums.
#pragma once

#include "framework/base/archive.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace pop {

struct FileKind {
    std::string_view magic;
    std::uint32_t version; ///< the one that is written; every earlier one is still read
    const char* noun;
    const char* flagThatMakesOne;

    std::string heading() const;
    /// Whether the file can be read, and starts as one of this kind does.
    bool isKindOf(const std::string& path) const;
    /// Removes the heading from the front, and returns its version. Another kind of file, or a
    /// newer version, is an InputError.
    std::uint32_t takeHeading(std::string_view& bytes, const std::string& fileName) const;
};

/// The payload, with its length before it and its checksum after.
std::string frameRecord(std::string payload, std::uint32_t version = CArchive::LATESTVERSION);

/// Takes a record from the front and gives its payload, or nothing if the bytes end inside it.
/// Damage is an InputError.
std::optional<std::string_view> takeRecord(std::string_view& bytes, std::uint32_t version);

} // namespace pop

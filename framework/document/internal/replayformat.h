// The bytes of a replay's records. Each `decode` throws an InputError if they make no sense.
#pragma once

#include "framework/document/popdoc.h"

#include <string_view>

namespace pop::replayformat {

inline constexpr std::string_view magic = "POPKITRP";
inline constexpr std::uint32_t version = 1;

/// A record's first byte.
enum class Record : std::uint8_t { start = 1, tick = 2, end = 3 };

/// The payload, with its length before it and its checksum after.
std::string frame(std::string_view payload);
/// Takes a record from the front and gives its payload, or nothing if the bytes end inside it.
std::optional<std::string_view> unframe(std::string_view& bytes);

void encodeLaunch(std::string& bytes, const Launch& launch);
Launch decodeLaunch(std::string_view& bytes);

/// Only what differs from the previous tick is stored.
void encodeInput(std::string& bytes, const Input& input, const Input& previous);
Input decodeInput(std::string_view& bytes, const Input& previous);

} // namespace pop::replayformat

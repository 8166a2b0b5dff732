// The bytes of a replay's records. Each `decode` throws an InputError if they make no sense.
#pragma once

#include "framework/document/internal/recordfile.h"
#include "framework/document/popdoc.h"

#include <string_view>

namespace pop::replayformat {

inline constexpr FileKind file{"POPKITRP", CArchive::LATESTVERSION, "replay", "--record"};

/// A record's first byte.
enum class Record : std::uint8_t { start = 1, tick = 2, end = 3, asset = 4 };

void encodeLaunch(std::string& bytes, const Launch& launch);
Launch decodeLaunch(std::string_view& bytes, std::uint32_t version);

/// Only what differs from the previous tick is stored.
void encodeInput(std::string& bytes, const Input& input, const Input& previous);
Input decodeInput(std::string_view& bytes, const Input& previous);

} // namespace pop::replayformat

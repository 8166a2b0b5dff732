#pragma once

#include "framework/document/popdoc.h"

namespace pop {

/// The hash as sixteen hexadecimal digits.
std::string hashText(std::uint64_t hash);

/// What `--state` writes. The format is in docs/files.md.
std::string stateAsJson(const CPopDoc& doc);

} // namespace pop

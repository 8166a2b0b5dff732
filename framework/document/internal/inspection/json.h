#pragma once

#include "framework/math/vector.h"

#include <nlohmann/json.hpp>

namespace pop {

/// It keeps its keys in order. With float as its number type, 0.4f is written as 0.4.
using Json = nlohmann::basic_json<nlohmann::ordered_map, std::vector, std::string, bool,
                                  std::int64_t, std::uint64_t, Real>;

inline Json jsonOf(const cVector& v) {
    return {v.x() + 0.0f, v.y() + 0.0f, v.z() + 0.0f}; // adding 0 turns -0 into 0
}

/// Its numbers are doubles, so that one that is read goes back as it came.
using ExactJson = nlohmann::ordered_json;

/// Text that is not valid UTF-8 is mended. An indent of -1 gives one line.
std::string textOf(const Json& json, int indent = -1);
std::string textOf(const ExactJson& json, int indent = -1);
/// As ExactJson::parse, which is slow to compile, and so is called in only one file.
ExactJson parseJson(const std::string& text, const ExactJson::parser_callback_t& watch = nullptr);

} // namespace pop

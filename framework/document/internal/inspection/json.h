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

/// Text that is not valid UTF-8 is mended. An indent of -1 gives one line.
template <class AnyJson = Json> std::string textOf(const AnyJson& json, int indent = -1) {
    return json.dump(indent, ' ', false, AnyJson::error_handler_t::replace);
}

} // namespace pop

#pragma once

#include <optional>
#include <string>

namespace pop {

/// The path of the file. If there is none, it warns once, and lists the places that it tried.
std::optional<std::string> findAsset(const std::string& name);

} // namespace pop

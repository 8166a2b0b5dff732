#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace pop {

/// Follows a name, with either kind of slash, down from a folder. At each step an exact match is
/// preferred to one in another letter case.
std::filesystem::path followIgnoringCase(std::filesystem::path place, std::string name);

/// The path of the file. If there is none, it warns once, and lists the places that it tried.
std::optional<std::string> findAsset(const std::string& name);

} // namespace pop

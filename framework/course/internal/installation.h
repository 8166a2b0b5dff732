#pragma once

#include <filesystem>

namespace pop {

/// Where CMake will find the Popkit that this program came with: the prefix that it is installed
/// in, or the folder that it was built in.
std::filesystem::path popkitLocation();
/// The folder that holds its `framework`, `games` and `docs`.
std::filesystem::path popkitSource();

} // namespace pop

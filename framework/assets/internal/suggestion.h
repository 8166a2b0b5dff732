// Guessing which asset was meant, when a name matches none.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace pop {

/// A sentence such as ` Did you mean "gem.png"?`, with its leading space. It is empty unless a file
/// of the same kind in those folders, or a stock sound, has nearly that name. If `isSound` is
/// false, the name's extension tells its kind.
std::string suggestAsset(const std::string& name, const std::vector<std::filesystem::path>& folders,
                         bool isSound);

} // namespace pop

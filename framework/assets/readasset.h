#pragma once

#include <string>

namespace pop {

/// Returns the text of a file in the assets folder, as in `pop::readAsset("questions.txt")`.
/// However the file was saved, the text is UTF-8 and its lines end in '\n'. A missing file throws a
/// pop::InputError. A replay gives a warning if the file has changed since it was recorded.
std::string readAsset(const std::string& name);

} // namespace pop

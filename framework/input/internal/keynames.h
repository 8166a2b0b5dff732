// The names by which people type keys.
#pragma once

#include "framework/input/keyhint.h"

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pop {

struct KeyName {
    std::string name;
    int code;
};

/// A code's usual name comes before its other ones.
std::span<const KeyName> keyNames();

/// The usual name of a code, or its number if it has none.
std::string keyName(int vkcode);

/// For a message about a name that is no key's.
std::string nearestKeyName(const std::string& name);

/// In any letter case, with or without "VK_".
std::optional<int> keyCode(std::string_view name);

/// The keys of a chord such as "Ctrl+Left" or "Ctrl-Left". An unknown one is an InputError.
std::vector<int> chordCodes(const std::string& chord);

/// What a player calls a mouse button, such as "Right click". Nothing if the code is a key's.
std::optional<std::string> mouseButtonLabel(int vkcode);

/// A hint's keys as a player reads them, such as "Ctrl + Left  Right", or "Arrows".
std::string chordText(const KeyHint& hint, const std::function<std::string(int)>& labelOf);

} // namespace pop

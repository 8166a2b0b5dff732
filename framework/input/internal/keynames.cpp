#include "framework/input/internal/keynames.h"

#include "framework/base/cstring.h"
#include "framework/base/error.h"
#include "framework/base/internal/typedtext.h"
#include "framework/input/controls.h"
#include "framework/input/keycodes.h"

#include <fmt/format.h>
#include <map>

namespace pop {

namespace {

std::vector<KeyName> listKeyNames() {
    std::vector<KeyName> names = {
        {"Left", VK_LEFT},         {"Right", VK_RIGHT},     {"Up", VK_UP},
        {"Down", VK_DOWN},         {"Space", VK_SPACE},     {"Enter", VK_RETURN},
        {"Ctrl", VK_CONTROL},      {"Shift", VK_SHIFT},     {"Alt", VK_MENU},
        {"Escape", VK_ESCAPE},     {"Tab", VK_TAB},         {"Backspace", VK_BACK},
        {"Insert", VK_INSERT},     {"Delete", VK_DELETE},   {"Home", VK_HOME},
        {"End", VK_END},           {"PageUp", VK_PAGEUP},   {"PageDown", VK_PAGEDOWN},
        {"LButton", VK_LBUTTON},   {"RButton", VK_RBUTTON}, {"MButton", VK_MBUTTON},
        {"Clear", VK_CLEAR},       {"=", VK_OEM_PLUS},      {"-", VK_OEM_MINUS},
        {",", VK_OEM_COMMA},       {".", VK_OEM_PERIOD},    {"[", VK_OEM_4},
        {"]", VK_OEM_6},           {";", VK_OEM_1},         {"/", VK_OEM_2},
        {"`", VK_OEM_3},           {"\\", VK_OEM_5},        {"'", VK_OEM_7},
        {"Return", VK_RETURN},     {"Control", VK_CONTROL}, {"Menu", VK_MENU},
        {"Esc", VK_ESCAPE},        {"Back", VK_BACK},       {"Ins", VK_INSERT},
        {"Del", VK_DELETE},        {"PgUp", VK_PAGEUP},     {"PgDn", VK_PAGEDOWN},
        {"Prior", VK_PRIOR},       {"Next", VK_NEXT},       {"Spacebar", VK_SPACE},
        {"Equals", VK_OEM_PLUS},   {"Minus", VK_OEM_MINUS}, {"Comma", VK_OEM_COMMA},
        {"Period", VK_OEM_PERIOD},
    };
    for (char letter = 'A'; letter <= 'Z'; ++letter) names.push_back({{letter}, letter});
    for (char digit = '0'; digit <= '9'; ++digit) names.push_back({{digit}, digit});
    for (int code = VK_F1; code <= VK_F12; ++code)
        names.push_back({'F' + std::to_string(code - VK_F1 + 1), code});
    for (int pad = 0; pad < Input::padCount; ++pad)
        for (std::size_t index = 0; index < names.size(); ++index)
            if (const int code = padKey(pad, names[index].code))
                names.push_back({"Pad" + std::to_string(pad) + names[index].name, code});
    return names;
}

} // namespace

std::span<const KeyName> keyNames() {
    static const std::vector<KeyName> names = listKeyNames();
    return names;
}

std::string keyName(int vkcode) {
    for (const KeyName& key : keyNames())
        if (key.code == vkcode) return key.name;
    return std::to_string(vkcode);
}

std::string nearestKeyName(const std::string& name) {
    std::vector<std::string> names;
    for (const KeyName& key : keyNames()) names.push_back(key.name);
    return nearestWord(name, names);
}

std::optional<int> keyCode(std::string_view name) {
    static const std::map<CString, int> codeByName = [] {
        std::map<CString, int> codes;
        for (const KeyName& key : keyNames())
            codes.emplace(CString(key.name).MakeLower(), key.code);
        return codes;
    }();
    CString wanted = CString(std::string(name)).MakeLower();
    // So "VK_UP", "Up Arrow", "ArrowUp" and "page-up" are all understood.
    for (const char* filler : {"vk_", "arrow", "key", " ", "_"}) wanted.Replace(filler, "");
    if (wanted.Left(1) != "-" && wanted.Right(1) != "-") wanted.Replace("-", "");
    const auto found = codeByName.find(wanted);
    return found == codeByName.end() ? std::nullopt : std::optional(found->second);
}

std::vector<int> chordCodes(const std::string& chord) {
    std::vector<int> codes;
    for (std::size_t start = 0; start <= chord.size();) {
        std::size_t end = std::min(chord.find('+', start), chord.size());
        // A dash joins two keys, unless it is part of one's name.
        const std::size_t dash = chord.find('-', start + 1);
        if (dash < end - 1 && keyCode(chord.substr(start, dash - start)) &&
            !keyCode(chord.substr(start, end - start)))
            end = dash;
        const std::string name = chord.substr(start, end - start);
        if (name.empty()) throw InputError("a + needs a key on each side.");
        const std::optional<int> code = keyCode(name);
        if (!code)
            throw InputError(fmt::format("{} is not a key. Did you mean \"{}\"?", inQuotes(name),
                                         nearestKeyName(name)));
        codes.push_back(*code);
        start = end + 1;
    }
    return codes;
}

std::optional<std::string> mouseButtonLabel(int vkcode) {
    if (vkcode > VK_MBUTTON) return std::nullopt;
    if (vkcode == VK_LBUTTON) return "Click";
    return vkcode == VK_RBUTTON ? "Right click" : "Middle click";
}

std::string chordText(const KeyHint& hint, const std::function<std::string(int)>& labelOf) {
    std::string chord;
    for (const int modifier : hint.modifiers) chord += labelOf(modifier) + " + ";
    std::string keys;
    for (const int key : hint.keys) keys += (keys.empty() ? "" : "  ") + labelOf(key);
    return chord + (keys == "Left  Right  Up  Down" ? "Arrows" : keys);
}

} // namespace pop

#include "framework/app/internal/bindings.h"

#include "framework/app/internal/userfolders.h"
#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/typedtext.h"
#include "framework/base/log.h"
#include "framework/input/internal/inputqueue.h"
#include "framework/input/internal/keynames.h"

#include <fmt/core.h>

#include <algorithm>

namespace pop {

namespace {

constexpr int bindingsVersion = 1;

/// In lower case, with no spaces or underscores.
std::string squeezed(const std::string& text) {
    std::string letters = CString(text).MakeLower().str();
    std::erase_if(letters, [](char letter) { return letter == ' ' || letter == '_'; });
    return letters;
}

Control controlNamed(const std::string& typed) {
    std::vector<std::string> names;
    for (Control control = 0; control < controlCount(); ++control) {
        if (nameOf(control).empty()) continue;
        if (squeezed(names.emplace_back(nameOf(control))) == typed) return control;
    }
    // The names that scripts use, such as Enter and PgUp, mean the key that usually presses them.
    if (const std::optional<int> code = keyCode(typed))
        for (const Control control : Bindings().controlsFor(*code)) return control;
    throw InputError(fmt::format(R"(there is no key "{}". Did you mean "{}"?)", typed,
                                 nearestWord(typed, names)));
}

int codeNamed(const std::string& typed) {
    if (typed == "nothing" || typed == "none") return 0;
    if (const std::optional<int> code = keyCode(typed)) return *code;
    throw InputError(
        fmt::format(R"(a game has no key "{}". Did you mean "{}"?)", typed, nearestKeyName(typed)));
}

} // namespace

Bindings::Bindings(std::string_view text, const std::string& name) {
    int number = 0;
    try {
        for (std::string line : typedLines(text)) {
            ++number;
            line = CString(line.substr(0, line.find('#'))).MakeLower().str();
            for (std::size_t prefix = 0; (prefix = line.find("vk_")) != std::string::npos;)
                line.erase(prefix, 3);
            if (!squeezed(line).empty()) addLine(squeezed(line));
        }
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}:{}: {}", name, number, error.what()));
    }
}

void Bindings::addLine(const std::string& line) {
    if (line.starts_with("version")) {
        if (line == fmt::format("version{}", bindingsVersion)) return;
        throw InputError(fmt::format("this Popkit reads only version {}.", bindingsVersion));
    }
    for (const std::string separator : {"presses", "="}) {
        const std::size_t middle = line.find(separator, 1);
        if (middle == std::string::npos) continue;
        const Control control = controlNamed(line.substr(0, middle));
        return bind(control, codeNamed(line.substr(middle + separator.size())));
    }
    throw InputError("a line should be like \"I presses Up\".");
}

std::string Bindings::text() const {
    std::string lines = fmt::format(
        "# Popkit's key bindings. A key is named by its place on a US keyboard.\nversion {}\n",
        bindingsVersion);
    for (const auto& [control, code] : _changes)
        lines +=
            fmt::format("{} presses {}\n", nameOf(control), code == 0 ? "nothing" : keyName(code));
    return lines;
}

int Bindings::codeOf(Control control) const {
    const auto changed = _changes.find(control);
    return changed == _changes.end() ? usualCodeOf(control) : changed->second;
}

void Bindings::bind(Control control, int vkcode) {
    if (nameOf(control).empty()) return;
    _changes[control] = vkcode;
    if (vkcode == usualCodeOf(control)) _changes.erase(control);
}

std::vector<Control> Bindings::controlsFor(int vkcode) const {
    std::vector<Control> controls;
    for (Control control = 0; control < controlCount(); ++control)
        if (codeOf(control) == vkcode || standsInFor(codeOf(control)) == vkcode)
            controls.push_back(control);
    std::stable_partition(controls.begin(), controls.end(), [&](Control control) {
        return usualCodeOf(control) == vkcode && control < firstPadControl;
    });
    return controls;
}

BindingsFile::BindingsFile() : _path((configFolder() / "bindings.txt").string()) {
    std::error_code ignored;
    try {
        if (std::filesystem::exists(_path, ignored))
            _bindings = Bindings(readFile(_path, 1), _path);
    } catch (const InputError& error) {
        _unreadable = true;
        warn(fmt::format("{} The usual keys are in use.", error.what()));
    }
}

void BindingsFile::replace(const Bindings& bindings) {
    _bindings = bindings;
    std::error_code ignored; // writeFile will say what is wrong
    std::filesystem::create_directories(configFolder(), ignored);
    if (std::exchange(_unreadable, false)) std::filesystem::rename(_path, _path + ".old", ignored);
    try {
        writeFile(_path, bindings.text());
    } catch (const InputError& error) {
        warn(fmt::format("{}. The new keys will last only for this run.", error.what()));
    }
}

} // namespace pop

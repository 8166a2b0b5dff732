#include "framework/platform/bindings.h"

#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/limits.h"
#include "framework/base/internal/system/system.h"
#include "framework/base/internal/typedtext.h"
#include "framework/base/log.h"
#include "framework/input/internal/inputqueue.h"
#include "framework/input/internal/keynames.h"
#include "framework/session/userfolders.h"

#include <fmt/format.h>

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
std::map<std::string, Control> listControlsByName() {
    std::map<std::string, Control> controls;
    for (Control control = 0; control < controlCount(); ++control)
        if (!nameOf(control).empty()) controls.emplace(squeezed(nameOf(control)), control);
    return controls;
}

Control controlNamed(const std::string& typed) {
    static const std::map<std::string, Control> controlsByName = listControlsByName();
    if (controlsByName.contains(typed)) return controlsByName.at(typed);
    // The names that scripts use, such as PgUp and Up Arrow, mean the key that usually presses
    // them.
    if (const std::optional<int> code = keyCode(typed))
        for (const Control control : Bindings().controlsFor(*code)) return control;

    std::vector<std::string> names;
    for (Control control = 0; control < controlCount(); ++control)
        if (!nameOf(control).empty()) names.push_back(nameOf(control));
    throw InputError(fmt::format(R"(there is no key {}. Did you mean "{}"?)", inQuotes(typed),
                                 nearestWord(typed, names)));
}

int codeNamed(const std::string& typed) {
    if (typed == "nothing" || typed == "none") return 0;
    if (const std::optional<int> code = keyCode(typed)) return *code;
    throw InputError(fmt::format(R"(a game has no key {}. Did you mean "{}"?)", inQuotes(typed),
                                 nearestKeyName(typed)));
}

} // namespace

Bindings::Bindings(std::string_view text, const std::string& name) {
    forEachTypedLine(text, name, [this](const std::string& typed) {
        CString line = CString(typed).MakeLower();
        line.Replace("vk_", "");
        if (const std::string letters = squeezed(line.str()); !letters.empty()) addLine(letters);
    });
}

void Bindings::addLine(const std::string& line) {
    if (line.starts_with("version")) {
        for (const char* separator : {"", "=", ":"})
            if (line == fmt::format("version{}{}", separator, bindingsVersion)) return;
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
    try {
        _bindings = read();
    } catch (const InputError& error) {
        warn(fmt::format("{} The usual keys are in use.", error.what()));
    }
}

Bindings BindingsFile::read() const {
    std::error_code ignored;
    if (!std::filesystem::exists(_path, ignored)) return {};
    return {readFile(_path, limits::bindingsMegabytes), _path};
}

void BindingsFile::replace(const Bindings& bindings) {
    const Bindings before = std::exchange(_bindings, bindings);
    try {
        makeFolderFor(_path);
        const system::FileLock otherCopies(_path + ".lock");
        Bindings merged = before;
        try {
            merged = read();
        } catch (const InputError&) {
            writeFile(_path + ".old", readFile(_path, limits::bindingsMegabytes));
        }
        for (Control control = 0; control < controlCount(); ++control)
            if (bindings.codeOf(control) != before.codeOf(control))
                merged.bind(control, bindings.codeOf(control));
        writeFile(_path, merged.text());
    } catch (const InputError& error) {
        warn(fmt::format("{}. The new keys will last only for this run.", error.what()));
    }
}

} // namespace pop

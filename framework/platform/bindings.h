// Which of the game's keys each key or pad button presses. The file's format is in docs/files.md.
#pragma once

#include "framework/platform/keymap.h"

#include <map>
#include <vector>

namespace pop {

class Bindings {
public:
    Bindings() = default;
    /// A bad line is an InputError that starts "name:line:".
    Bindings(std::string_view text, const std::string& name);
    std::string text() const;

    /// 0 for nothing.
    int codeOf(Control control) const;
    void bind(Control control, int vkcode);
    /// Those that press it, by their own code or as a laptop's stand-in. The usual keys come first.
    std::vector<Control> controlsFor(int vkcode) const;

private:
    void addLine(const std::string& line);

    std::map<Control, int> _changes;
};

/// The player's own bindings, which all Popkit games share.
class BindingsFile {
public:
    /// A bad file gives a warning, and the usual keys.
    BindingsFile();
    const Bindings& bindings() const { return _bindings; }
    const std::string& path() const { return _path; }
    /// Uses them, and writes what has changed, so that another game's changes stay. A file that
    /// makes no sense is first copied.
    void replace(const Bindings& bindings);

private:
    Bindings read() const;

    std::string _path;
    Bindings _bindings;
};

} // namespace pop

// A saved game as bytes. The format is in docs/files.md.
#pragma once

#include "framework/document/popdoc.h"
#include "framework/input/internal/inputqueue.h"

namespace pop {

/// The queue holds the keys that are down, and what has happened since the last tick.
std::string encodeSave(CPopDoc& doc, InputQueue queue);

struct Save {
    /// Checks the bytes. A damaged or newer save is an InputError that starts with the name.
    Save(std::string_view bytes, const std::string& name);
    /// The file's bytes, once they have been checked.
    static std::string read(const std::string& path);

    std::string gameName;
    std::string document; ///< an archive, for CPopDoc::Serialize
    InputQueue queue;
};

} // namespace pop

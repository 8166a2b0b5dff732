// A saved game as bytes. The format is in docs/files.md.
#pragma once

#include "framework/document/internal/recordfile.h"
#include "framework/document/popdoc.h"
#include "framework/input/internal/inputqueue.h"

namespace pop {

inline constexpr FileKind saveFile{"POPKITSV", CArchive::LATESTVERSION, "save", "--save"};

/// The queue holds the keys that are down, and what has happened since the last tick.
std::string encodeSave(CPopDoc& doc, InputQueue queue);

/// The same, for a document that is in an archive already.
std::string frameSave(const std::string& gameName, std::string document, InputQueue queue);

struct Save {
    /// Checks the bytes. A damaged or newer save is an InputError that starts with the name.
    Save(std::string filebytes, const std::string& name);
    static Save fromFile(const std::string& path);

    std::string bytes; ///< the whole file
    int version = 0;   ///< of the format
    std::string gameName;
    std::string document; ///< an archive, for CPopDoc::Serialize
    InputQueue queue;
};

} // namespace pop

// A student's source files, and which of them could be the answer to each of the starter's.
#pragma once

#include "framework/course/internal/finding/sentfiles.h"

namespace pop {

struct SentSource {
    SentFile file;
    std::string text; ///< decoded
};

/// Its name in lower case, less its extension and whatever copying it or sending it again has
/// added. "Copy of Dash (2).cpp" and "dash-1.cpp" both give "dash".
std::string coreNameOf(const std::string& path);

/// Whether it could be a student's version of the starter's file, by its name or by the classes
/// that it defines.
bool isVersionOf(const SentSource& source, const std::string& starterName,
                 const std::string& starterText);

/// Whether the first was changed or sent later. If nothing says so, it is the one with the name
/// that was asked for.
bool isNewer(const SentFile& first, const SentFile& second, const std::string& starterName);

/// How many folders, from the top, the two paths share.
int sharedFolderCount(const std::string& first, const std::string& second);

} // namespace pop

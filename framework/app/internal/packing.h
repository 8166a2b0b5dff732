// What a program knows of having been packed for other people by popkit_pack.
#pragma once

#include <string>

namespace pop {

struct Packing {
    bool isPacked = false;
    std::string title;      ///< empty leaves it to cGame::title
    bool keepsMenus = true; ///< whether Popkit's own bars and tools show

    static Packing& ofProgram();
};

/// A source file that popkit_pack generates calls this before main. It returns true.
bool markAsPacked(const char* title, bool keepsMenus);

} // namespace pop

// The pictures and sounds that a game can name.
//
// A file is looked for in a folder `assets` beside the program, or up to three folders above it,
// whatever the working folder is. Letter case and the direction of slashes do not matter.
#pragma once

#include <string>

// The ids of the built-in pictures, which need no files. ST_BITMAPS chooses from the first seven.
inline constexpr int IDB_EARTH = 10001, IDB_SUN = 10002, IDB_FACE = 10003, IDB_GNARLY = 10004,
                     IDB_SPRING = 10005, IDB_BUM = 10006, IDB_UFO = 10007;
inline constexpr int IDB_EXPLODE1 = 10008, IDB_EXPLODE2 = 10009, IDB_EXPLODE3 = 10010;
inline constexpr int IDB_BACKGROUND = 10011, IDB_BIGSKY = 10012, IDB_STREET = 10013,
                     IDB_SMOOTHBRICK = 10014;
// These built-in pictures are for tiling over floors and walls.
inline constexpr int IDB_GRASS = 10015, IDB_SAND = 10016, IDB_WATER = 10017, IDB_WOOD = 10018,
                     IDB_STONE = 10019, IDB_METAL = 10020, IDB_TILES = 10021, IDB_LAVA = 10022;

namespace pop {

/// Gives a picture file a resource id of your own, from 1 to 9999, as the book's resource.h does.
void setBitmapFile(int resourceID, const std::string& filename);

/// Adds a folder in which to look for pictures, sounds and other assets, before the usual ones.
void addAssetFolder(const std::string& folder);

} // namespace pop

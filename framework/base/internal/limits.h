// The most that Popkit will take on. Each is far above real use, and docs/limits.md lists them.
#pragma once

#include <cstddef>

namespace pop::limits {

// The sizes of files, in megabytes.
inline constexpr std::size_t saveMegabytes = 1024;
inline constexpr std::size_t replayMegabytes = 1024; // about a week of play
inline constexpr std::size_t modelMegabytes = 512;
inline constexpr std::size_t unpackedModelMegabytes = 4000; ///< the memory that a glTF file takes
inline constexpr std::size_t imageMegabytes = 256;
inline constexpr std::size_t soundMegabytes = 256;
inline constexpr std::size_t md2Megabytes = 64;
inline constexpr std::size_t textAssetMegabytes = 32; ///< a map, a tile set, or any other text
inline constexpr std::size_t sheetMegabytes = 8;
inline constexpr std::size_t fontMegabytes = 128;
inline constexpr std::size_t scriptMegabytes = 16;
inline constexpr std::size_t bindingsMegabytes = 1;
inline constexpr std::size_t storedMegabytes = 1;

inline constexpr std::size_t lineBytes = 4096; ///< of a script or a binding, less its comment
inline constexpr std::size_t nesting = 200;    ///< of a save's objects; it bounds the stack
inline constexpr int pixelsASide = 8192;       ///< of a picture or a window
inline constexpr int sheetFrames = 65'536;
inline constexpr std::size_t md2ModelCorners = 10'000'000; ///< in all of its frames together

inline constexpr int figure = 1'000'000'000; ///< a saved level, index or pixel; two add safely
inline constexpr int critters = 1'000'000;
inline constexpr int carriersUnderARider = 1000;
inline constexpr int seedcount = 100'000;
inline constexpr int commandedSeedcount = 1000;             ///< from a menu, or a replay
inline constexpr std::size_t touchingPairs = 8'000'000;     ///< in one tick
inline constexpr std::size_t distantOffers = 1'000'000'000; ///< in one tick

// Tile maps.
inline constexpr int tilesASide = 8192;
inline constexpr std::size_t tilesInALayer = std::size_t{2048} * 2048;
inline constexpr std::size_t tilesInAMap = 8 * tilesInALayer; ///< in all of its layers together
inline constexpr std::size_t mapElements = 500'000; ///< objects, properties and so on, in one file
inline constexpr std::size_t mapNesting = 64;
inline constexpr std::size_t mapFiles = 1000; ///< tile sets and templates
inline constexpr std::size_t mapDetails =
    2'000'000;                                   ///< corners and properties, with every template
inline constexpr std::size_t solidCorners = 256; ///< of one solid polygon
inline constexpr int mapPixels = 10'000'000;     ///< any place or length in a map

// What is handed in for marking.
inline constexpr std::size_t sourceMegabytes = 4; ///< of one source file
inline constexpr std::size_t gradebookMegabytes = 16;
inline constexpr std::size_t sentFileMegabytes = 256;
inline constexpr std::size_t sentPathBytes = 1000;
inline constexpr int archivesWithinArchives = 4;

} // namespace pop::limits

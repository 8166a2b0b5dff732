// Each parser that Popkit has, as something to give any bytes to.
#pragma once

#include <popkit.h>

namespace fuzz {

struct Target {
    const char* name;
    /// Reads the bytes, and uses what they hold. It returns false if they were refused. A refusal
    /// must be a pop::Error; anything else that is thrown is a fault.
    bool (*accepts)(std::string_view bytes);
    /// Sound inputs to start from.
    std::vector<std::string> (*seeds)();
};

std::span<const Target> targets();

/// Throws what the fuzzer takes for a fault.
inline void insist(bool truth, const char* fault) {
    if (!truth) throw std::logic_error(fault);
}

/// Saves and replays are given as their records with this between them, and are framed before they
/// are read. So damage gets past the checksums. What starts with POPKIT is read as it is.
inline constexpr std::string_view recordBreak = "<RECORD>";

/// The same archive with every word at its full 8 bytes, so that any value fits in its place.
std::string withWholeWords(std::string_view archive);
/// Gives some of such an archive's numbers awkward values. Other bytes are left as they are.
void spoilValues(std::span<char> bytes, cRandomizer& dice);
/// Copies of an archive's bytes. In each, one whole number is -1, the least int or the greatest.
std::vector<std::string> withEachExtreme(const std::string& stored);

/// The other files that a Tiled map refers to follow it, each after a recordBreak. Their names are
/// 1, 2 and so on.
void readTiledMap(std::string_view bytes);
void readTypedMap(std::string_view bytes);
void readSheet(std::string_view bytes);

std::vector<std::string> saveSeeds();
std::vector<std::string> replaySeeds();
std::vector<std::string> scriptSeeds();
std::vector<std::string> bindingsSeeds();
std::vector<std::string> md2Seeds();
std::vector<std::string> mcpSeeds();
std::vector<std::string> tmxSeeds();
std::vector<std::string> tmjSeeds();
std::vector<std::string> typedMapSeeds();
std::vector<std::string> sheetSeeds();

} // namespace fuzz

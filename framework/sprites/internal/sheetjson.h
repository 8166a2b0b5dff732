// A sheet's JSON as flat records that know their lines, so that an error can say where it is.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pop {

/// The values in one JSON object, as text. One in a nested object has a key such as "frame.x".
struct SheetRecord {
    const std::string* filename;
    int line = 1;
    std::map<std::string, std::string> values = {};

    /// It is empty if the key is missing.
    std::string text(const std::string& key) const;
    /// A whole number, which may be in quotes. A missing key is refused, unless there is a default.
    int number(const std::string& key, int least, int most,
               std::optional<int> otherwise = {}) const;
    /// Throws an InputError that starts "filename:line:".
    [[noreturn]] void refuse(const std::string& reason) const;
};

struct SheetJson {
    SheetRecord meta;
    std::vector<SheetRecord> frames = {}; ///< in the file's order, even in the hash form
    std::vector<SheetRecord> tags = {};
};

/// The records point to `filename`, which must outlive them.
SheetJson parseSheetJson(std::string_view bytes, const std::string& filename);

} // namespace pop

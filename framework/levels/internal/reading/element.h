// Tiled writes the same things as XML and as JSON. Both are read into this one kind of tree, which
// is shaped and named like the XML.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pop {

/// Each getter gives its fallback if the attribute is missing, and refuses one that is malformed.
struct Element {
    std::string tag;
    std::map<std::string, std::string, std::less<>> attributes = {};
    std::vector<Element> children = {};
    std::string content = {}; ///< the text between its tags
    std::shared_ptr<const std::string> file = {};
    int line = 1;

    bool has(std::string_view name) const { return attributes.find(name) != attributes.end(); }
    std::string text(std::string_view name, const std::string& fallback = "") const;
    /// It must be within limits::mapPixels of 0.
    float number(std::string_view name, float fallback = 0) const;
    std::int64_t whole(std::string_view name, std::int64_t fallback, std::int64_t least,
                       std::int64_t most) const;
    bool flag(std::string_view name, bool fallback) const;
    /// The first child with this tag, or null.
    const Element* child(std::string_view childTag) const;

    /// Such as "level1.tmx:12".
    std::string where() const;
    /// Throws an InputError that starts with the file and the line.
    [[noreturn]] void refuse(const std::string& sentence) const;
    /// Refuses a file that has gone past the limits on its elements, or on their depth.
    void checkLimits(std::size_t count, std::size_t depth) const;
};

Element parseXml(std::string_view text, const std::string& file);
Element parseJson(std::string_view text, const std::string& file);

/// A finite number that is the whole of the text. It does not depend on the locale.
std::optional<double> numberIn(const std::string& text);
/// For "true", "false", "yes", "no", "1" and "0", in any letter case.
std::optional<bool> truthIn(const std::string& text);
/// For "#RRGGBB" or "#AARRGGBB", with or without the #. It gives 0xAARRGGBB.
std::optional<std::uint32_t> colorIn(std::string_view text);

} // namespace pop

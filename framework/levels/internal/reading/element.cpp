#include "framework/levels/internal/reading/element.h"

#include "framework/base/cstring.h"
#include "framework/base/error.h"
#include "framework/base/internal/limits.h"
#include "framework/base/internal/typedtext.h"

#include <charconv>
#include <cmath>
#include <fmt/format.h>
#include <sstream>

namespace pop {

std::string Element::text(std::string_view name, const std::string& fallback) const {
    const auto found = attributes.find(name);
    return found == attributes.end() ? fallback : found->second;
}

float Element::number(std::string_view name, float fallback) const {
    if (!has(name)) return fallback;
    const std::optional<double> value = numberIn(text(name));
    if (!value || std::abs(*value) > limits::mapPixels)
        refuse(fmt::format("the {}'s {} is {}. It must be a number from -{} to {}.", tag, name,
                           inQuotes(text(name)), limits::mapPixels, limits::mapPixels));
    return static_cast<float>(*value);
}

std::int64_t Element::whole(std::string_view name, std::int64_t fallback, std::int64_t least,
                            std::int64_t most) const {
    if (!has(name) && (fallback < least || fallback > most))
        refuse(fmt::format("the {} has no {}.", tag, name));
    if (!has(name)) return fallback;
    const std::optional<double> value = numberIn(text(name));
    if (!value || *value != std::floor(*value) || *value < static_cast<double>(least) ||
        *value > static_cast<double>(most))
        refuse(fmt::format("the {}'s {} is {}. It must be a whole number from {} to {}.", tag, name,
                           inQuotes(text(name)), least, most));
    return static_cast<std::int64_t>(*value);
}

bool Element::flag(std::string_view name, bool fallback) const {
    if (!has(name)) return fallback;
    const std::optional<bool> value = truthIn(text(name));
    if (!value)
        refuse(fmt::format("the {}'s {} is {}. It must be true or false.", tag, name,
                           inQuotes(text(name))));
    return *value;
}

const Element* Element::child(std::string_view childTag) const {
    for (const Element& each : children)
        if (each.tag == childTag) return &each;
    return nullptr;
}

std::string Element::where() const {
    return fmt::format("{}:{}", *file, line);
}

void Element::refuse(const std::string& sentence) const {
    throw InputError(where() + ": " + sentence);
}

void Element::checkLimits(std::size_t count, std::size_t depth) const {
    if (count > limits::mapElements)
        refuse(fmt::format("the file has over {} elements.", limits::mapElements));
    if (depth > limits::mapNesting)
        refuse(fmt::format("the file is nested over {} deep.", limits::mapNesting));
}

std::optional<double> numberIn(const std::string& text) {
    // Most numbers in a map are whole, and those can be read far more quickly.
    int whole = 0;
    const char* const end = text.data() + text.size();
    if (const auto read = std::from_chars(text.data(), end, whole);
        read.ec == std::errc() && read.ptr == end)
        return whole;
    std::istringstream in(text);
    in.imbue(std::locale::classic());
    double value = 0;
    char extra = 0;
    if (!(in >> value) || in >> extra || !std::isfinite(value)) return std::nullopt;
    return value;
}

std::optional<bool> truthIn(const std::string& text) {
    const std::string word = CString(text).TrimLeft().TrimRight().MakeLower().str();
    if (word == "true" || word == "yes" || word == "1") return true;
    if (word == "false" || word == "no" || word == "0") return false;
    return std::nullopt;
}

std::optional<std::uint32_t> colorIn(std::string_view text) {
    if (text.starts_with('#')) text.remove_prefix(1);
    std::uint32_t color = 0;
    const char* const end = text.data() + text.size();
    if ((text.size() != 6 && text.size() != 8) ||
        std::from_chars(text.data(), end, color, 16).ptr != end)
        return std::nullopt;
    return text.size() == 6 ? color | 0xFF000000U : color;
}

} // namespace pop

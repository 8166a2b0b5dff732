#include "framework/sprites/internal/sheetjson.h"

#include "framework/base/error.h"
#include "framework/base/internal/limits.h"
#include "framework/base/internal/typedtext.h"

#include <algorithm>
#include <charconv>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <sstream>

namespace pop {

namespace {

/// The JSON library calls these methods as it reads. No tree is built, so a sheet that is past a
/// limit is refused as soon as the limit is reached.
class SheetJsonReader final : public nlohmann::json_sax<nlohmann::json> {
public:
    SheetJsonReader(std::string_view bytes, const std::string& filename)
        : _bytes(bytes), _stream(std::string(bytes)), _result{{&filename}} {}

    SheetJson read() {
        nlohmann::json::sax_parse(_stream, this, nlohmann::json::input_format_t::json, true, true);
        return std::move(_result);
    }

    bool null() override { return true; }
    bool boolean(bool value) override { return note(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return note(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return note(std::to_string(value)); }
    bool number_float(number_float_t value, const string_t& /*text*/) override {
        return note(fmt::format("{}", value));
    }
    bool string(string_t& value) override { return note(value); }
    bool binary(binary_t& /*value*/) override { return true; }
    bool key(string_t& name) override {
        constexpr std::size_t longestKey = 32; // longer than any that is used
        _path.back() = name.substr(0, longestKey);
        return true;
    }
    bool start_array(std::size_t /*size*/) override { return enter(); }
    bool end_array() override { return leave(); }
    bool end_object() override { return leave(); }
    bool start_object(std::size_t /*size*/) override {
        if (isAtFrame(0)) add(_result.frames, "frames");
        if (isAtTag(0)) add(_result.tags, "tags");
        return enter();
    }
    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        if (_bytes.find('\0') != std::string_view::npos)
            recordAt(0).refuse("this is not text in UTF-8. Save it as UTF-8, or export it again.");
        if (position > _bytes.size())
            recordAt(_bytes.size()).refuse("the file ends too soon. Export it again.");
        recordAt(position - 1)
            .refuse("this is not valid JSON. Look for a missing or extra comma, "
                    "quote or bracket, here or on the line before.");
    }

private:
    /// Whether the value that is being read is this many levels inside a frame.
    bool isAtFrame(std::size_t levels) const {
        return _path.size() == 2 + levels && _path[0] == "frames";
    }
    bool isAtTag(std::size_t levels) const {
        return _path.size() == 3 + levels && _path[0] == "meta" && _path[1] == "frameTags";
    }

    bool note(const std::string& value) {
        if (isAtFrame(0) || isAtTag(0)) here().refuse("a frame or a tag must be in { and }.");
        if (isAtFrame(1) && !_result.frames.empty()) _result.frames.back().values[_path[2]] = value;
        if (isAtFrame(2) && !_result.frames.empty())
            _result.frames.back().values[_path[2] + '.' + _path[3]] = value;
        if (isAtTag(1) && !_result.tags.empty()) _result.tags.back().values[_path[3]] = value;
        if (_path.size() == 2 && _path[0] == "meta") _result.meta.values[_path[1]] = value;
        return true;
    }

    void add(std::vector<SheetRecord>& records, const char* what) {
        records.push_back(here());
        if (records.size() > limits::sheetFrames)
            records.back().refuse(fmt::format("there are over {} {}.", limits::sheetFrames, what));
    }

    bool enter() {
        if (_path.size() == limits::nesting)
            here().refuse(fmt::format("the brackets are over {} deep.", limits::nesting));
        _path.emplace_back();
        return true;
    }
    bool leave() {
        _path.pop_back();
        return true;
    }

    SheetRecord here() {
        return recordAt(_stream.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
    }
    /// An empty record on the line of this byte. Lines are counted on from the last call.
    SheetRecord recordAt(std::size_t position) {
        for (; _counted < std::min(position, _bytes.size()); ++_counted) {
            const std::string_view rest = _bytes.substr(_counted);
            if (rest[0] == '\n' || (rest[0] == '\r' && !rest.starts_with("\r\n"))) ++_line;
        }
        return {_result.meta.filename, _line};
    }

    std::string_view _bytes;
    std::istringstream _stream;
    SheetJson _result;
    std::vector<std::string> _path; ///< the key at each level; it is empty in an array
    std::size_t _counted = 0;
    int _line = 1;
};

} // namespace

std::string SheetRecord::text(const std::string& key) const {
    const auto found = values.find(key);
    return found == values.end() ? "" : found->second;
}

int SheetRecord::number(const std::string& key, int least, int most,
                        std::optional<int> otherwise) const {
    const std::string digits = text(key);
    if (digits.empty() && otherwise) return *otherwise;
    if (digits.empty()) refuse(fmt::format("\"{}\" is missing.", key));
    int value = 0;
    const char* const end = digits.data() + digits.size();
    const std::from_chars_result result = std::from_chars(digits.data(), end, value);
    if (result.ec != std::errc() || result.ptr != end || value < least || value > most)
        refuse(fmt::format("\"{}\" is {}, but must be a whole number from {} to {}.", key,
                           inQuotes(digits), least, most));
    return value;
}

void SheetRecord::refuse(const std::string& reason) const {
    throw InputError(fmt::format("{}:{}: {}", *filename, line, reason));
}

SheetJson parseSheetJson(std::string_view bytes, const std::string& filename) {
    return SheetJsonReader(bytes, filename).read();
}

} // namespace pop

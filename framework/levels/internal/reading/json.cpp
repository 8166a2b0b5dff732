// Tiled's JSON files: .tmj, .tsj, .tj and .json.
#include "framework/levels/internal/reading/element.h"
#include "framework/levels/internal/reading/jsonshapes.h"

#include <nlohmann/json.hpp>

namespace pop {

namespace {

/// Hands the text to the parser, and counts the lines that have gone by.
struct LineCountingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* letter;
    int* line;

    reference operator*() const { return *letter; }
    LineCountingIterator& operator++() {
        if (*letter++ == '\n') ++*line;
        return *this;
    }
    bool operator==(const LineCountingIterator& other) const { return letter == other.letter; }
};

/// An object or an array becomes an element whose tag is its key. A plain value becomes an
/// attribute of its object, or joins the comma-separated content of its array.
class JsonReader final : public nlohmann::json::json_sax_t {
public:
    explicit JsonReader(const std::string& file)
        : _file(std::make_shared<const std::string>(file)) {
        open(true);
    }

    Element read(std::string_view text) {
        nlohmann::json::sax_parse(LineCountingIterator{text.data(), &_line},
                                  LineCountingIterator{text.data() + text.size(), &_line}, this);
        return std::move(_open.back().element.children.at(0));
    }

    bool null() override { return add(""); }
    bool boolean(bool value) override { return add(value ? "true" : "false"); }
    bool number_integer(std::int64_t value) override { return add(std::to_string(value)); }
    bool number_unsigned(std::uint64_t value) override { return add(std::to_string(value)); }
    bool number_float(double /*value*/, const std::string& text) override { return add(text); }
    bool string(std::string& value) override { return add(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool key(std::string& name) override {
        _key = name;
        return true;
    }
    bool start_object(std::size_t /*size*/) override { return open(false); }
    bool start_array(std::size_t /*size*/) override { return open(true); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        const std::string said = error.what();
        const std::size_t dash = said.find(" - ");
        const std::string cause = said.substr(dash == std::string::npos ? 0 : dash + 3, 100);
        Element{.tag = "", .file = _file, .line = _line}.refuse(
            "the JSON is damaged: " + cause.substr(0, cause.find("; last read")) + ".");
    }

private:
    struct Open {
        Element element;
        bool isArray;
    };

    bool add(const std::string& value) {
        Element& element = _open.back().element;
        element.checkLimits(element.attributes.size(), 0);
        if (_open.back().isArray)
            element.content.append(value).append(",");
        else
            element.attributes[_key] = value;
        return true;
    }
    bool open(bool isArray) {
        const bool hasKey = !_open.empty() && !_open.back().isArray;
        _open.push_back({{.tag = hasKey ? _key : "", .file = _file, .line = _line}, isArray});
        _open.back().element.checkLimits(++_count, _open.size());
        return true;
    }
    bool close() {
        Element element = std::move(_open.back().element);
        _open.pop_back();
        _open.back().element.children.push_back(std::move(element));
        return true;
    }

    std::shared_ptr<const std::string> _file;
    std::vector<Open> _open; ///< those that have begun, outermost first
    std::string _key;
    int _line = 1;
    std::size_t _count = 0;
};

} // namespace

Element parseJson(std::string_view text, const std::string& file) {
    Element root = JsonReader(file).read(text);
    reshapeLikeXml(root);
    return root;
}

} // namespace pop

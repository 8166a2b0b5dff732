// Tiled's XML files: .tmx, .tsx and .tx.
#include "framework/base/cstring.h"
#include "framework/base/internal/limits.h"
#include "framework/levels/internal/reading/element.h"

#include <algorithm>
#include <pugixml.hpp>

namespace pop {

namespace {

class XmlReader {
public:
    XmlReader(std::string_view text, const std::string& file)
        : _text(text), _file(std::make_shared<const std::string>(file)) {}

    Element read() {
        // The oldest way to store a layer has a tag for each tile, so there may be that many.
        const auto tags = static_cast<std::size_t>(std::count(_text.begin(), _text.end(), '<'));
        startAt(0).checkLimits(tags - std::min(tags, limits::tilesInALayer), 0);
        pugi::xml_document document;
        const pugi::xml_parse_result result = document.load_buffer(
            _text.data(), _text.size(), pugi::parse_default, pugi::encoding_utf8);
        if (!result)
            startAt(result.offset)
                .refuse("the XML is damaged: " + CString(result.description()).MakeLower().str() +
                        ".");
        return convert(document.document_element(), 0);
    }

private:
    /// An empty element on the line of this offset. The offsets must be given in order.
    Element startAt(std::ptrdiff_t offset) {
        for (; _counted < std::min(offset, static_cast<std::ptrdiff_t>(_text.size())); ++_counted)
            if (_text[_counted] == '\n') ++_line;
        return {.tag = "", .file = _file, .line = _line};
    }

    Element convert(const pugi::xml_node& node, std::size_t depth) {
        Element element = startAt(node.offset_debug());
        element.checkLimits(++_count, depth);
        element.tag = node.name();
        for (const pugi::xml_attribute& attribute : node.attributes())
            element.attributes[attribute.name()] = attribute.value();
        const bool holdsTiles = element.tag == "data" || element.tag == "chunk";
        for (const pugi::xml_node& child : node.children()) {
            if (child.type() != pugi::node_element)
                element.content += child.value();
            else if (holdsTiles && std::string_view(child.name()) == "tile")
                element.content.append(child.attribute("gid").as_string("0")).append(",");
            else
                element.children.push_back(convert(child, depth + 1));
        }
        return element;
    }

    std::string_view _text;
    std::shared_ptr<const std::string> _file;
    std::ptrdiff_t _counted = 0; ///< how much of the text has had its lines counted
    int _line = 1;
    std::size_t _count = 0;
};

} // namespace

Element parseXml(std::string_view text, const std::string& file) {
    return XmlReader(text, file).read();
}

} // namespace pop

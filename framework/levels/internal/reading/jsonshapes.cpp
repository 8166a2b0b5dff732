#include "framework/levels/internal/reading/jsonshapes.h"

#include <utility>

namespace pop {

namespace {

Element& addChild(Element& parent, const std::string& tag) {
    return parent.children.emplace_back(
        Element{.tag = tag, .file = parent.file, .line = parent.line});
}

/// Turns an object's keys and values into the <property> elements of a <properties>. That is how
/// JSON has the members of a custom class, and how it had all properties before Tiled 1.2.
void listAsProperties(Element& object) {
    for (const auto& [name, value] : std::exchange(object.attributes, {}))
        addChild(object, "property").attributes = {{"name", name}, {"value", value}};
    object.tag = "properties";
}

/// The tag for a member of the array with this key. It is empty if the XML has no such list.
std::string memberTag(const std::string& key, const Element& member) {
    static const std::map<std::string, std::string> tags = {
        {"tilesets", "tileset"}, {"tiles", "tile"},      {"objects", "object"},
        {"chunks", "chunk"},     {"animation", "frame"}, {"properties", "property"}};
    if (key == "layers") return member.text("type") == "tilelayer" ? "layer" : member.text("type");
    const auto found = tags.find(key);
    return found == tags.end() ? "" : found->second;
}

void reshapeTiles(Element& holder) {
    Element data{.tag = "data", .file = holder.file, .line = holder.line};
    for (Element& child : std::exchange(holder.children, {})) {
        if (child.tag == "data")
            data.content = std::move(child.content), data.line = child.line;
        else
            (child.tag == "chunk" ? data : holder).children.push_back(std::move(child));
    }
    if (holder.has("data")) data.content = holder.text("data");
    if (holder.tag == "chunk") {
        holder.content = std::move(data.content);
        return;
    }
    data.attributes = {{"encoding", holder.text("encoding")},
                       {"compression", holder.text("compression")}};
    holder.children.push_back(std::move(data));
}

void reshapeImage(Element& owner) {
    Element& image = addChild(owner, "image");
    for (const auto& [key, name] : {std::pair("image", "source"),
                                    {"imagewidth", "width"},
                                    {"imageheight", "height"},
                                    {"transparentcolor", "trans"}})
        if (owner.has(key)) image.attributes[name] = owner.text(key);
}

void reshapeElement(Element& element) {
    for (Element& child : std::exchange(element.children, {})) {
        const std::string key = child.tag;
        for (Element& member : child.children) {
            // Before Tiled 1.2, the tiles were an object whose keys were their ids.
            if (key == "tiles" && !member.tag.empty()) member.attributes["id"] = member.tag;
            if (!memberTag(key, member).empty()) member.tag = memberTag(key, member);
            if (key == "polygon" || key == "polyline")
                child.attributes["points"] += member.text("x") + "," + member.text("y") + " ";
        }
        reshapeElement(child);
        if (key == "properties" || (key == "value" && element.tag == "property"))
            listAsProperties(child);
        // The XML has these lists' members directly in their owner.
        if (key == "layers" || key == "tilesets" || key == "tiles" || key == "objects" ||
            key == "chunks")
            for (Element& member : child.children) element.children.push_back(std::move(member));
        else
            element.children.push_back(std::move(child));
    }
    if (element.tag == "layer" || element.tag == "chunk") reshapeTiles(element);
    if (element.has("image")) reshapeImage(element);
    for (const char* shape : {"ellipse", "point"})
        if (element.text(shape) == "true") addChild(element, shape);
}

} // namespace

void reshapeLikeXml(Element& root) {
    root.tag = root.text("type", root.child("layers")    ? "map"
                                 : root.has("tilewidth") ? "tileset"
                                                         : "");
    reshapeElement(root);
}

} // namespace pop

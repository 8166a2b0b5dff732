// A Tiled map's tile sets, and the properties that anything may have.
#include "framework/base/cstring.h"
#include "framework/base/internal/limits.h"
#include "framework/base/internal/typedtext.h"
#include "framework/levels/internal/reading/tiledreader.h"

#include <fmt/format.h>

namespace pop {

namespace {

int pixelsOf(const Element& element, const char* name, int fallback, int least = 0) {
    return static_cast<int>(element.whole(name, fallback, least, limits::pixelsASide));
}

/// For an alignment such as "topleft", "center" or "right".
cVector anchorNamed(const std::string& alignment) {
    if (alignment.empty() || alignment == "unspecified") return {0, 1};
    return {alignment.ends_with("left")    ? 0
            : alignment.ends_with("right") ? 1
                                           : 0.5f,
            alignment.starts_with("top")      ? 0
            : alignment.starts_with("bottom") ? 1
                                              : 0.5f};
}

/// A property of a custom class counts as a vector, made of its members x, y and z.
std::string vectorOfMembers(const Element& property) {
    std::map<std::string, std::string> parts = {{"x", "0"}, {"y", "0"}, {"z", "0"}};
    if (const Element* members = property.child("properties"))
        for (const Element& member : members->children)
            parts[member.text("name")] = member.text("value");
    return parts["x"] + " " + parts["y"] + " " + parts["z"];
}

} // namespace

void TiledReader::readTileSet(const Element& reference, Tile firstTile) {
    if (!_map.tileSets.empty() && firstTile < _map.tileSets.back().firstTile)
        reference.refuse("the tile sets are not in order of their firstgid.");
    TileSet set;
    set.firstTile = firstTile;
    Element external;
    if (reference.has("source")) {
        set.file = resolve(reference, "source");
        external = parseFileOf(reference, set.file, "tileset");
    }
    const Element& element = set.file.empty() ? reference : external;
    set.picture = pictureOf(element);
    const int least = set.picture.name.empty() ? 0 : 1; // a collection that is empty has no size
    set.tileSize = {std::max(pixelsOf(element, "tilewidth", 0, least), 1),
                    std::max(pixelsOf(element, "tileheight", 0, least), 1)};
    set.margin = pixelsOf(element, "margin", 0);
    set.spacing = pixelsOf(element, "spacing", 0);
    if (const Element* offset = element.child("tileoffset"))
        set.offset = {offset->number("x"), offset->number("y")};
    set.objectAnchor = anchorNamed(element.text("objectalignment"));
    set.fitsCell = element.text("tilerendersize") == "grid";
    set.keepsShape = element.text("fillmode") == "preserve-aspect-fit";
    _map.tileSets.push_back(set);
    for (const Element& child : element.children)
        if (child.tag == "tile") readTileKind(child, set);
}

void TiledReader::readTileKind(const Element& element, const TileSet& set) {
    const auto tileNamedBy = [&](const Element& owner, const char* name) {
        return set.firstTile +
               static_cast<Tile>(owner.whole(name, -1, 0, tileNumberBits - set.firstTile));
    };
    countDetails(element, 1);
    TileKind kind;
    kind.className = classNameOf(element);
    kind.properties = propertiesOf(element);
    kind.solidity = solidityOf(element, kind.properties);
    kind.picture = pictureOf(element);
    kind.size = set.tileSize;
    if (const Element* image = element.child("image"); image && !kind.picture.name.empty()) {
        CPoint whole(pixelsOf(*image, "width", 0), pixelsOf(*image, "height", 0));
        if (whole.x == 0 || whole.y == 0) whole = _files.sizeOfPicture(kind.picture.name);
        kind.corner = {pixelsOf(element, "x", 0), pixelsOf(element, "y", 0)};
        kind.size = {pixelsOf(element, "width", whole.x, 1),
                     pixelsOf(element, "height", whole.y, 1)};
    }
    if (const Element* shapes = element.child("objectgroup")) {
        const cMatrix toFractions = cMatrix::scale(1.0f / kind.size.x, 1.0f / kind.size.y, 1);
        for (const Element& shape : shapes->children)
            if (shape.tag == "object")
                for (Outline& piece : piecesOf(shape, toFractions * frameOfObject(shape)))
                    kind.pieces.push_back(std::move(piece));
    }
    if (const Element* animation = element.child("animation")) {
        constexpr int longest = 1'000'000'000;
        countDetails(element, animation->children.size());
        for (const Element& frame : animation->children)
            kind.frames.push_back({tileNamedBy(frame, "tileid"),
                                   static_cast<int>(frame.whole("duration", 0, 0, longest))});
    }
    _map.kinds[tileNamedBy(element, "id")] = std::move(kind);
}

PictureFile TiledReader::pictureOf(const Element& owner) const {
    const Element* image = owner.child("image");
    if (image && image->child("data"))
        image->refuse("the picture is inside the file. Popkit needs it as a file of its own.");
    if (!image || image->text("source").empty()) return {};
    PictureFile file{resolve(*image, "source"), std::nullopt};
    if (const std::optional<std::uint32_t> clear = colorIn(image->text("trans")))
        file.clearColor = RGB(*clear >> 16U & 255U, *clear >> 8U & 255U, *clear & 255U);
    return file;
}

// An object has its template's list as well as its own, and the later list wins.
Properties TiledReader::propertiesOf(const Element& owner) {
    Properties properties;
    for (const Element& list : owner.children) {
        if (list.tag != "properties") continue;
        for (const Element& property : list.children) {
            const std::string type = property.text("type");
            properties[property.text("name")] = {
                type, type == "class" ? vectorOfMembers(property)
                                      : property.text("value", property.content)};
        }
    }
    countDetails(owner, detailsIn(properties));
    return properties;
}

std::size_t detailsIn(const Properties& properties) {
    constexpr std::size_t lettersInADetail = 64;
    std::size_t count = 0;
    for (const auto& [name, property] : properties)
        count +=
            1 + (name.size() + property.type.size() + property.value.size()) / lettersInADetail;
    return count;
}

// "Solid", "one-way" and "One Way" count too. So does a text property that has been left empty.
Solidity solidityOf(const Element& owner, const Properties& properties) {
    Solidity solidity;
    for (const auto& [name, property] : properties) {
        std::string word = CString(name).MakeLower().str();
        std::erase_if(word, [](char c) { return c == ' ' || c == '-' || c == '_'; });
        if (word != "solid" && word != "oneway") continue;
        const std::optional<bool> truth = property.value.empty() ? true : truthIn(property.value);
        if (!truth)
            owner.refuse(fmt::format("the property {} is {}. It must be true or false.", name,
                                     inQuotes(property.value)));
        (word == "solid" ? solidity.solid : solidity.oneWay) = truth;
    }
    return solidity;
}

} // namespace pop

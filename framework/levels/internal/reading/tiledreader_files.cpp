// Finding and opening the files that a Tiled map is made of, and using its object templates.
#include "framework/base/internal/limits.h"
#include "framework/levels/internal/reading/tiledreader.h"

#include <algorithm>
#include <filesystem>
#include <fmt/format.h>

namespace pop {

namespace {

/// Roughly the memory that a copy of it takes, in the units of limits::mapDetails.
std::size_t weightOf(const Element& element) {
    constexpr std::size_t lettersInADetail = 64;
    std::size_t weight = 1 + (element.tag.size() + element.content.size()) / lettersInADetail;
    for (const auto& [name, value] : element.attributes)
        weight += 1 + (name.size() + value.size()) / lettersInADetail;
    for (const Element& child : element.children) weight += weightOf(child);
    return weight;
}

} // namespace

Element TiledReader::parse(const std::string& name, const std::string& tag) {
    const std::string text = _files.textOf(name);
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    const char opening = first == std::string::npos ? ' ' : text[first];
    Element root = opening == '{' ? parseJson(text, name)
                   : opening == '<'
                       ? parseXml(text, name)
                       : Element{.tag = "", .file = std::make_shared<std::string>(name)};
    if (root.tag != tag)
        root.refuse(fmt::format("this is not a Tiled {}.{}", tag,
                                tag == "map" && opening != '{' && opening != '<'
                                    ? " The name of a typed map must end in .txt."
                                    : ""));
    return root;
}

Element TiledReader::parseFileOf(const Element& referrer, const std::string& name,
                                 const std::string& tag) {
    if (++_fileCount > limits::mapFiles)
        referrer.refuse(fmt::format("the map needs over {} files.", limits::mapFiles));
    if (!_files.exists(name))
        referrer.refuse(fmt::format("the {} \"{}\" is missing. Put it in the assets folder, beside "
                                    "the map.",
                                    tag, name));
    return parse(name, tag);
}

// Tiled keeps the path that a file had when it was chosen, such as one through a Downloads folder.
// If that leads nowhere now, a file of the same name beside the map will do.
std::string TiledReader::resolve(const Element& element, const char* attribute) const {
    const auto withSlashes = [](std::string path) {
        std::replace(path.begin(), path.end(), '\\', '/');
        return std::filesystem::path(path);
    };
    const std::filesystem::path folder = withSlashes(*element.file).parent_path();
    const std::filesystem::path written = withSlashes(element.text(attribute));
    const std::string name = (folder / written).lexically_normal().generic_string();
    const std::string beside = (folder / written.filename()).generic_string();
    return !_files.exists(name) && _files.exists(beside) ? beside : name;
}

/// The object, with whatever it does not say for itself taken from its template.
Element TiledReader::withTemplate(const Element& instance) {
    Element merged = instance;
    if (!instance.has("template")) return merged;
    const std::string name = resolve(instance, "template");
    if (!_templates.contains(name)) {
        const Element root = parseFileOf(instance, name, "template");
        const Element* object = root.child("object");
        if (!object) root.refuse("the template has no object.");
        Element& kept = _templates[name] = *object;
        if (kept.has("gid")) kept.attributes["gid"] = std::to_string(tileOfTemplate(root, kept));
    }
    const Element& model = _templates[name];
    countDetails(instance, weightOf(model));
    if (!classNameOf(instance).empty()) merged.attributes["type"] = classNameOf(instance);
    merged.attributes.insert(model.attributes.begin(), model.attributes.end());
    // The first shape is the one that counts, and so is the last value of a property.
    for (const Element& child : model.children)
        merged.children.insert(
            child.tag == "properties" ? merged.children.begin() : merged.children.end(), child);
    return merged;
}

// A template numbers its tile by its own tile set, which the map has elsewhere or not at all.
Tile TiledReader::tileOfTemplate(const Element& root, const Element& object) {
    const Element* reference = root.child("tileset");
    if (!reference) root.refuse("the template has a tile, but no tile set.");
    const auto tile = static_cast<Tile>(object.whole("gid", 0, 0, highestTile));
    const auto ownFirst = static_cast<Tile>(reference->whole("firstgid", 1, 1, tileNumberBits));
    const std::string file = resolve(*reference, "source");
    const auto found = std::find_if(_map.tileSets.begin(), _map.tileSets.end(),
                                    [&](const TileSet& set) { return set.file == file; });
    constexpr Tile roomForASet = 100'000;
    const Tile first = found != _map.tileSets.end() ? found->firstTile
                       : _map.tileSets.empty()      ? 1
                                                    : _map.tileSets.back().firstTile + roomForASet;
    const Tile number = tile & tileNumberBits;
    if (number < ownFirst || number - ownFirst + first > tileNumberBits)
        object.refuse(fmt::format("the tile {} is not in the template's tile set.", number));
    if (found == _map.tileSets.end()) readTileSet(*reference, first);
    return tile - ownFirst + first;
}

} // namespace pop

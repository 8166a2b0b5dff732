// Tiled saves each map in each of its encodings, and Popkit must draw it as tmxrasterizer does.
#include "framework/base/internal/files.h"
#include "framework/levels/internal/reading/readmap.h"
#include "tests/levels/studio.h"
#include "tests/tiled/editor.h"

#include <fmt/ostream.h>
#include <fstream>
#include <pugixml.hpp>
#include <set>

namespace {

namespace fs = std::filesystem;

constexpr const char* resultsFolder = POPKIT_BUILD "/tiled";

struct Encoding {
    const char* name; ///< it ends with the extension of the file
    const char* encoding = "";
    const char* compression = "";
    bool infinite = false;
    const char* options = "";
};

constexpr std::array<Encoding, 10> encodings = {
    {{"csv.tmx", "csv"},
     {"base64.tmx", "base64"},
     {"zlib.tmx", "base64", "zlib"},
     {"gzip.tmx", "base64", "gzip"},
     {"xml.tmx"},
     {"embedded.tmx", "csv", "", false, "--embed-tilesets --detach-templates"},
     {"csv.tmj", "csv"},
     {"embedded-gzip.tmj", "base64", "gzip", false, "--embed-tilesets --detach-templates"},
     {"infinite.tmx", "base64", "zlib", true},
     {"infinite.tmj", "csv", "", true}}};

/// tmxrasterizer draws an editor's outlines, and leaves out parallax and the background colour.
void keepWhatBothDraw(pugi::xml_document& document) {
    for (const pugi::xpath_node& found : document.select_nodes("//*"))
        for (const char* name : {"parallaxx", "parallaxy", "backgroundcolor"})
            found.node().remove_attribute(name);
    for (const pugi::xpath_node& found : document.select_nodes("//object[not(@gid or @template)]"))
        found.parent().remove_child(found.node());
}

/// Tiled saves every layer in the encoding of the last one that it read, so this adds an empty one.
void askFor(const Encoding& wanted, pugi::xml_node map) {
    map.remove_attribute("infinite");
    map.append_attribute("infinite") = wanted.infinite ? 1 : 0;
    pugi::xml_node layer = map.append_child("layer");
    for (const char* name : {"width", "height"}) layer.append_copy(map.attribute(name));
    pugi::xml_node data = layer.append_child("data");
    if (*wanted.encoding) data.append_attribute("encoding") = wanted.encoding;
    if (*wanted.compression) data.append_attribute("compression") = wanted.compression;
}

/// tmxrasterizer widens its picture to hold any layer that is offset up or to the left.
cRealBox areaOfPicture(const pop::MapData& map, const pop::Image& picture) {
    cVector corner = map.cornerOf({0, 0});
    for (const pop::MapLayer& layer : map.layers) {
        const cVector own = map.cornerOf({0, 0}) + layer.offset;
        corner = {std::min(corner.x(), std::floor(own.x())),
                  std::min(corner.y(), std::floor(own.y()))};
    }
    const cVector size(static_cast<Real>(picture.width), static_cast<Real>(picture.height));
    const cVector units = size / static_cast<Real>(map.cellSize.x);
    return {map.toWorld(corner + size / 2), units.x(), units.y()};
}

/// The percentage of the pixels in which red, green or blue differs by over 4 in 255.
double percentDifferent(const pop::Image& theirs, const pop::Image& ours) {
    const std::uint8_t* expected = theirs.rgba.data();
    const std::uint8_t* actual = ours.rgba.data();
    const int pixels = theirs.width * theirs.height;
    CHECK_EQUAL(theirs.rgba.size(), ours.rgba.size());
    int different = 0;
    for (int pixel = 0; pixel < pixels; ++pixel, expected += 4, actual += 4) {
        bool differs = false;
        for (int part = 0; part < 3; ++part)
            differs = differs || std::abs(expected[part] * expected[3] / 255 - actual[part]) > 4;
        different += differs ? 1 : 0;
    }
    return 100.0 * different / pixels;
}

/// Compares the two pictures of a map, and keeps both if it is given a name for them.
double compareWithTiled(test::MapStudio& studio, const std::string& file, const std::string& kept) {
    const std::string theirFile = studio.folder.path("theirs.png");
    // tmxrasterizer 1.8 does not read templates, so it gets a copy that needs none.
    const bool detach = pop::readFile(file, 32).find("template") != std::string::npos;
    if (detach)
        test::runTiled(
            studio.folder,
            fmt::format("tiled --detach-templates --export-map tmx '{}' whole.tmx", file));
    test::runTiled(studio.folder, fmt::format("tmxrasterizer --no-smoothing '{}' theirs.png",
                                              detach ? "whole.tmx" : file));
    const pop::Image theirs = pop::readImage(theirFile);
    const auto map = std::make_unique<pop::TileMap>(file, &studio.game());
    studio.shoot(areaOfPicture(pop::readMap(file), theirs), {theirs.width, theirs.height});
    if (!kept.empty()) {
        const fs::path folder = resultsFolder;
        fs::copy_file(theirFile, folder / (kept + ".tiled.png"),
                      fs::copy_options::overwrite_existing);
        pop::writeFile((folder / (kept + ".popkit.png")).string(), pop::encodePng(studio.image));
    }
    return percentDifferent(theirs, studio.image);
}

/// Prints the map's row of the table, and returns its worst figure.
double compareEncodings(test::MapStudio& studio, const fs::path& path, std::ostream& table) {
    pugi::xml_document original;
    original.load_file(path.c_str());
    if (original.child("map").attribute("orientation").value() != std::string("orthogonal"))
        return 0;
    keepWhatBothDraw(original);
    original.save_file(path.c_str());
    const double asItIs = compareWithTiled(studio, path.string(), path.stem().string());
    fmt::print(table, "{:<24}{:>5} calls{:>8.3f}% as it is; encoded:", path.stem().string(),
               studio.renderer.drawCalls(), asItIs);
    double worst = asItIs;
    for (const Encoding& encoding : encodings) {
        pugi::xml_document copy;
        copy.reset(original);
        if (!copy.select_nodes("//chunk").empty() && !encoding.infinite) continue;
        askFor(encoding, copy.child("map"));
        const std::string source = (path.parent_path() / "to-be-saved.tmx").string();
        const std::string saved = fmt::format("{}/{}-{}", path.parent_path().string(),
                                              path.stem().string(), encoding.name);
        copy.save_file(source.c_str());
        test::runTiled(studio.folder,
                       fmt::format("tiled {} --export-map {} '{}' '{}'", encoding.options,
                                   saved.ends_with(".tmx") ? "tmx" : "json", source, saved));
        if (*encoding.compression)
            CHECK_CONTAINS(pop::readFile(saved, 32), fmt::format("\"{}\"", encoding.compression));
        const double percent = compareWithTiled(studio, saved, "");
        fmt::print(table, " {:.3f}", percent);
        worst = std::max(worst, percent);
    }
    fmt::print(table, "\n");
    table.flush();
    return worst;
}

} // namespace

POP_TEST(DrawnByTiled, everyMapLooksTheSameInEveryEncoding) {
    test::MapStudio studio;
    test::runTiled(studio.folder, R"(cp -R "${MAPS:-/usr/share/doc/tiled/examples}" maps
                                     find maps -name '*.gz' -exec gunzip {} +)");
    std::set<fs::path> maps;
    for (const auto& entry : fs::recursive_directory_iterator(studio.folder.path("maps")))
        if (entry.path().extension() == ".tmx") maps.insert(entry.path());
    CHECK(!maps.empty());
    fs::create_directories(resultsFolder);
    std::ofstream table(fs::path(resultsFolder) / "differences.txt");
    fmt::print(table, "The pixels that differ. The encodings are:");
    for (const Encoding& encoding : encodings) fmt::print(table, " {}", encoding.name);
    fmt::print(table, "\n");
    double worst = 0;
    for (const fs::path& path : maps)
        worst = std::max(worst, compareEncodings(studio, path, table));
    // An object that is exactly half a pixel off the grid may be drawn to either side.
    CHECK(worst < 0.25);
}

// Tile maps and sprite sheets: how each is read and used, and sound ones to start from.
#include "framework/graphics/internal/shaperecorder.h"
#include "framework/levels/internal/drawing/mappainter.h"
#include "framework/levels/internal/paths/pathfinder.h"
#include "framework/levels/internal/reading/readmap.h"
#include "framework/sprites/internal/aseprite.h"
#include "tests/fuzz/targets.h"

namespace fuzz {
namespace {

class FilesInMemory : public pop::MapFiles {
public:
    explicit FilesInMemory(std::string_view bytes) {
        for (std::size_t end = 0; end != std::string_view::npos;
             bytes.remove_prefix(std::min(bytes.size(), end + recordBreak.size()))) {
            end = bytes.find(recordBreak);
            _texts.emplace(std::to_string(_texts.size()), bytes.substr(0, end));
        }
    }
    bool exists(const std::string& name) const override { return _texts.contains(name); }
    std::string textOf(const std::string& name) const override { return _texts.at(name); }
    CPoint sizeOfPicture(const std::string& /*name*/) const override { return {16, 16}; }

private:
    std::map<std::string, std::string> _texts;
};

/// Every picture becomes one missing file, so that the fuzzer's names never reach the disk.
void usePlaceholders(pop::MapData& map) {
    const auto rename = [](pop::PictureFile& file) {
        if (!file.name.empty()) file = {"no such picture.png", std::nullopt};
    };
    for (pop::TileSet& set : map.tileSets) rename(set.picture);
    for (auto& [tile, kind] : map.kinds) rename(kind.picture);
    for (pop::MapLayer& layer : map.layers) rename(layer.picture);
}

void useMap(pop::MapData read) {
    // A file may fairly ask for a big map, and using that would only waste the fuzzer's time.
    if (read.columns * read.rows > 400 || read.kinds.size() + read.layers.size() > 100) return;
    usePlaceholders(read);
    const pop::Terrain terrain(std::move(read));
    const pop::MapData& map = terrain.map();
    const int last = map.columns * map.rows - 1;
    const std::vector<int> path = pop::PathFinder(terrain).find(0, last);
    insist(path.empty() || path.back() == last, "a path ends in the wrong place");
    terrain.isClearBetween(map.centerOf({0, 0}), map.centerOf(map.cellOf(last)));
    const pop::ShapeRecorder recorder(false);
    pop::MapPainter(terrain).draw(recorder.graphics(), 0, 0.3f);
    pop::ageCachedMeshes();
}

std::string withFiles(std::string map, const std::vector<std::string>& files) {
    for (const std::string& file : files) map.append(recordBreak).append(file);
    return map;
}

} // namespace

void readTiledMap(std::string_view bytes) {
    useMap(pop::readMap("0", FilesInMemory(bytes)));
}

void readTypedMap(std::string_view bytes) {
    useMap(pop::readTypedMap("fuzz.txt", bytes));
}

void readSheet(std::string_view bytes) {
    const pop::AsepriteSheet sheet = pop::decodeAseprite(bytes, "fuzz.json");
    for (const pop::SheetClip& clip : sheet.tags) {
        insist(!clip.steps.empty() && clip.stepsToEnd > 0, "a clip is empty");
        for (const pop::SheetClip::Step& step : clip.steps)
            insist(static_cast<std::size_t>(step.frame) < sheet.frames.size() && step.seconds > 0,
                   "a clip has a frame that cannot be shown");
    }
}

std::vector<std::string> tmxSeeds() {
    const std::string start =
        R"(<map orientation="orthogonal" renderorder="left-up" width="4" height="2" tilewidth="16"
 tileheight="16" backgroundcolor="#102030"><tileset firstgid="1" source="1"/>)";
    const std::string tileSet = R"(<tileset tilewidth="16" tileheight="24" margin="1" spacing="2">
<image source="a.png" trans="ff00ff"/><tileoffset x="1" y="-2"/>
<tile id="0"><properties><property name="solid" type="bool" value="true"/></properties><objectgroup>
<object x="1"><polygon points="0,0 4,0 4,12 12,12 12,0 15,16 0,16"/></object></objectgroup></tile>
<tile id="1" x="2" width="8"><image source="b.png"/>
<animation><frame tileid="2" duration="100"/><frame tileid="0" duration="50"/></animation></tile>
</tileset>)";
    const std::string stamp =
        R"(<template><tileset firstgid="1" source="1"/><object gid="1" name="a"/></template>)";
    std::vector<std::string> seeds;
    for (const char* body :
         {R"(<layer><data encoding="csv">0,1,2,2147483649,0,0,536870913,0</data></layer>
<layer><data><tile gid="1"/><tile/><tile/><tile/><tile/><tile/><tile/><tile/></data></layer>)",
          R"(<layer offsetx="3"><data encoding="base64" compression="zlib">eJxjZEAAJijNDMUgAAAApAAK
</data></layer><layer><data encoding="base64">AQAAAAAAAAAAAAAAAgAAAAAAAAADAAAAAwAAAAAAAAA=</data></layer>)",
          R"(<layer><data encoding="csv"><chunk x="-2" y="-9" width="2" height="1">1,0</chunk>
<chunk x="0" y="-8" width="1" height="2">2,0</chunk></data></layer>)",
          R"(<group opacity="0.5" parallaxx="0.5" tintcolor="#80ff0000">
<imagelayer repeatx="1" offsety="4"><image source="c.png"/></imagelayer>
<objectgroup><properties><property name="oneway" value="1"/></properties>
<object id="1" template="2" x="16" y="32" rotation="30"/><object type="cCritter"><point/></object>
<object x="32" width="9" height="5"><ellipse/></object>
<object y="8"><polyline points="0,0 9,9 20,3"/></object></objectgroup></group>)"})
        seeds.push_back(withFiles(start + body + "</map>", {tileSet, stamp}));
    return seeds;
}

std::vector<std::string> tmjSeeds() {
    const std::string start = R"({"type":"map","width":4,"height":2,"tilewidth":16,"tileheight":16,
"tilesets":[{"firstgid":1,"source":"1"}],"layers":[)";
    const std::string tileSet = R"({"tilewidth":16,"tileheight":16,"image":"a.png","tiles":[
{"id":0,"properties":[{"name":"solid","type":"bool","value":true}],
"objectgroup":{"objects":[{"polygon":[{"x":0,"y":16},{"x":16,"y":16},{"x":16,"y":0}]}]}},
{"id":1,"animation":[{"tileid":2,"duration":100}]}]})";
    const std::string stamp = R"({"type":"template","object":{"width":8,"height":8,"ellipse":true,
"properties":[{"name":"aim","type":"class","value":{"y":7}}]}})";
    std::vector<std::string> seeds;
    for (
        const char* body :
        {R"({"type":"tilelayer","data":[0,1,2,2147483649,0,0,3,0]},{"type":"tilelayer",
"encoding":"base64","compression":"gzip","data":"H4sIAAAAAAACA2NkQAAmKM0MxSAAAJjzD9sgAAAA"})",
         R"({"type":"tilelayer","chunks":[{"x":-2,"y":-9,"width":2,"height":2,"data":[1,0,0,3]}]})",
         R"({"type":"group","layers":[{"type":"imagelayer","image":"c.png","repeaty":true},
{"type":"objectgroup","properties":{"solid":true},
"objects":[{"template":"2","x":1.5e1},{"gid":2,"y":16,"rotation":-45}]}]})"})
        seeds.push_back(withFiles(start + body + "]}", {tileSet, stamp}));
    return seeds;
}

std::vector<std::string> typedMapSeeds() {
    return {".P  g#\n#-./\\.\n####..\n", "\xC3\xA9\xE2\x80\x93#\n\n\xF0\x9F\x98\x80\xFF", "#"};
}

std::vector<std::string> sheetSeeds() {
    return {R"({"frames":{"a":{"frame":{"x":0,"y":0,"w":8,"h":8},"rotated":false,"duration":100,
"spriteSourceSize":{"x":1,"y":2,"w":6,"h":6},"sourceSize":{"w":16,"h":16}},
"b":{"frame":{"x":8,"y":0,"w":8,"h":8}},"c":{"frame":{"x":16,"y":0,"w":8,"h":8}}},
"meta":{"image":"a.png","frameTags":[{"name":"run","from":0,"to":2,"direction":"pingpong"},
{"name":"die","from":1,"to":2,"direction":"reverse","repeat":"3"}]}})",
            R"({"frames":[{"filename":"a","frame":{"x":0,"y":0,"w":8,"h":8}}],"meta":{}})"};
}

} // namespace fuzz

#include "framework/assets/internal/mediatypes.h"

#include "framework/base/cstring.h"

pop::AssetKind pop::assetKindOf(const std::filesystem::path& file) {
    const std::string extension = CString(file.extension().string()).MakeLower().str() + ' ';
    const auto isIn = [&](std::string_view list) {
        return extension != " " && list.find(extension) != std::string_view::npos;
    };
    if (isIn(".png .jpg .jpeg .bmp .gif .tga .pcx .webp ")) return AssetKind::picture;
    if (isIn(".obj .mtl .glb .gltf .fbx .dae .stl .ply .3ds .md2 ")) return AssetKind::model;
    if (isIn(".wav .ogg .mp3 .flac .opus .mid .mod ")) return AssetKind::sound;
    if (isIn(".tmx .tmj .tsx .tsj .tx .tj ")) return AssetKind::map;
    if (isIn(".json .txt ")) return AssetKind::data;
    if (isIn(".ttf .otf .ttc .otc ")) return AssetKind::font;
    return AssetKind::unknown;
}

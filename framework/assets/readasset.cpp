#include "framework/assets/readasset.h"

#include "framework/assets/internal/assetcache.h"
#include "framework/assets/internal/assetchecksum.h"
#include "framework/assets/internal/decoders.h"
#include "framework/assets/internal/finder.h"
#include "framework/assets/internal/mediatypes.h"
#include "framework/assets/internal/model.h"
#include "framework/base/error.h"
#include "framework/base/internal/context.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/hash.h"
#include "framework/base/internal/limits.h"
#include "framework/base/internal/typedtext.h"

namespace pop {

namespace {

std::string plainTextOfFile(const std::string& path) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    const std::string saved = asUtf8(readFile(path, limits::textAssetMegabytes));
    std::string text;
    text.reserve(saved.size());
    const std::size_t first = saved.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
    for (std::size_t index = first; index < saved.size(); ++index) {
        if (saved[index] != '\r')
            text += saved[index];
        else if (saved[index + 1] != '\n')
            text += '\n';
    }
    return text;
}

} // namespace

std::string readAsset(const std::string& name) {
    requireAsset(name);
    const std::shared_ptr<const std::string> cached =
        cachedAsset<std::string>("text", name, plainTextOfFile);
    if (!cached)
        throw InputError("There was no file \"" + name + "\" when this game first looked.");
    if (assetKindOf(name) != AssetKind::model)
        Context::current().assetsRead[name] = Hash().add(*cached).value();
    return *cached;
}

std::uint64_t checksumOfModel(const Model& model) {
    Hash hash;
    for (const Model::Triangle& corners : model.triangles())
        hash.add(corners[0], corners[1], corners[2]);
    for (const Model::Place& node : model.places) hash.add(node.name, node.transform.lastColumn());
    return hash.value();
}

std::optional<std::uint64_t> checksumOfAsset(const std::string& name) {
    try {
        if (assetKindOf(name) == AssetKind::model)
            return checksumOfModel(readModel(requireAsset(name)));
        return Hash().add(plainTextOfFile(requireAsset(name))).value();
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace pop

#include "framework/assets/internal/assetcache.h"
#include "framework/assets/internal/decoders.h"

std::shared_ptr<const pop::Model> pop::model(const std::string& filename) {
    return cachedAsset<Model>("model", filename, readModel);
}

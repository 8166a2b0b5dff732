// Choosing the reader for a model's file.
#include "framework/assets/internal/decoders.h"
#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/limits.h"
#include "framework/media/assimpmodel.h"
#include "framework/media/gltf/gltf.h"
#include "framework/media/md2model.h"

#include <filesystem>
#include <fmt/format.h>

namespace pop {

Model readModel(const std::string& path) {
    try {
        std::error_code error;
        const std::uintmax_t bytes = std::filesystem::file_size(path, error);
        if (error) throw InputError(error.message());
        if (bytes == 0) throw InputError("it is empty");
        if (bytes > limits::modelMegabytes << 20U)
            throw InputError(fmt::format("it is over {} MB", limits::modelMegabytes));

        CString extension(std::filesystem::path(path).extension().string());
        extension.MakeLower();
        if (extension == ".md2") return readMd2Model(path);
        if (extension == ".obj") return readWithAssimp(path, AssimpFormat::obj);
        if (extension != ".gltf" && extension != ".glb")
            return readWithAssimp(path, AssimpFormat::other);
        std::optional<Model> model = gltf::read(readFile(path, limits::modelMegabytes), path);
        return model ? std::move(*model) : readWithAssimp(path, AssimpFormat::gltf);
    } catch (const InputError& error) {
        throw InputError(fmt::format("cannot use the model {}: {}", path, error.what()));
    }
}

} // namespace pop

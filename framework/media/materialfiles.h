// Finding the files that a model names: its pictures, and the MTL files of an OBJ file.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace pop {

/// What Assimp does not tell about an OBJ file's materials.
struct MaterialFiles {
    struct Entry {
        std::filesystem::path folder; ///< of its MTL file, which its picture's name starts from
        bool hasColor = false;        ///< whether it has a Kd line
    };

    std::map<std::string, Entry> materials; ///< by name
    std::vector<std::string> missing;       ///< the MTL files that are not there
};

/// An OBJ or MTL file as UTF-8, with no byte-order mark.
std::string readModelText(const std::string& path);

MaterialFiles findMaterialFiles(const std::string& objPath);

/// The path of a picture, in the first of the folders that has it. A modelling program often writes
/// a path that was right only on the artist's computer, so the last part of the name is tried too.
std::optional<std::string> findPicture(std::string name,
                                       const std::vector<std::filesystem::path>& folders);

} // namespace pop

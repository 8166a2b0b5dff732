// What Assimp does not tell about the MTL files that an OBJ file names.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace pop {

struct MaterialFiles {
    struct Entry {
        std::filesystem::path folder; ///< of its MTL file, which its picture's name starts from
        bool hasColor = false;        ///< whether it has a Kd line
    };

    std::map<std::string, Entry> materials; ///< by name
    std::vector<std::string> missing;       ///< the MTL files that are not there
};

MaterialFiles findMaterialFiles(const std::string& objPath);

} // namespace pop

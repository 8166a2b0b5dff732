#include "framework/media/materialfiles.h"

#include "framework/assets/internal/finder.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/limits.h"
#include "framework/base/internal/typedtext.h"

#include <algorithm>
#include <set>

namespace pop {

namespace {

std::string_view withoutBlanks(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

/// Calls `use` with each line's first word, and the rest of the line.
template <class Use> void forEachStatement(const std::string& path, const Use& use) {
    const std::string text = readModelText(path);
    std::string_view rest = text;
    while (!rest.empty()) {
        const std::size_t end = std::min(rest.find_first_of("\r\n"), rest.size());
        const std::string_view line = withoutBlanks(rest.substr(0, end));
        const std::string_view word = line.substr(0, line.find_first_of(" \t"));
        use(word, withoutBlanks(line.substr(word.size())));
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
}

} // namespace

std::string readModelText(const std::string& path) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    std::string text = asUtf8(readFile(path, limits::modelMegabytes));
    if (text.starts_with(byteOrderMark)) text.erase(0, byteOrderMark.size());
    return text;
}

MaterialFiles findMaterialFiles(const std::string& objPath) {
    namespace fs = std::filesystem;
    std::set<std::string> names;
    forEachStatement(objPath, [&](std::string_view word, std::string_view rest) {
        if (word == "mtllib" && !rest.empty()) names.emplace(rest);
    });

    MaterialFiles found;
    for (std::string name : names) {
        std::replace(name.begin(), name.end(), '\\', '/');
        std::error_code ignored;
        fs::path file = fs::path(objPath).parent_path() / name;
        // As Assimp does, fall back on the MTL file that is named after the OBJ file.
        if (!fs::is_regular_file(file, ignored)) file = fs::path(objPath).replace_extension(".mtl");
        if (!fs::is_regular_file(file, ignored)) {
            found.missing.push_back(name);
            continue;
        }
        std::string material;
        forEachStatement(file.string(), [&](std::string_view word, std::string_view rest) {
            if (word == "newmtl") found.materials[material = rest].folder = file.parent_path();
            if (word == "Kd") found.materials[material].hasColor = true;
        });
    }
    return found;
}

std::optional<std::string> findPicture(std::string name,
                                       const std::vector<std::filesystem::path>& folders) {
    std::replace(name.begin(), name.end(), '\\', '/');
    std::error_code ignored;
    for (const std::string& each : {name, name.substr(name.rfind('/') + 1)}) {
        for (const std::filesystem::path& folder : folders) {
            const std::filesystem::path file = followIgnoringCase(folder, each);
            if (std::filesystem::is_regular_file(file, ignored)) return file.string();
        }
    }
    return std::nullopt;
}

} // namespace pop

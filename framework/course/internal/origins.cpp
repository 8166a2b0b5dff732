#include "framework/course/internal/origins.h"

#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/course/internal/installation.h"
#include "framework/course/internal/project.h"
#include "framework/course/internal/sampleproject.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace pop {

namespace fs = std::filesystem;

namespace {

constexpr const char* iconName = "assets/icon.png";

/// The text of the first heading, as it is written inside quotes in a CMakeLists.txt.
std::string titleForCMake(const std::string& readme) {
    CString title = readme.substr(0, readme.find('\n'));
    title = title.Mid(1).TrimLeft().TrimRight();
    for (const std::string special : {"\\", "\"", "$", ";"}) title.Replace(special, "\\" + special);
    return title.str();
}

/// Adds to a game's own files all that builds it, and the commands to its README.
FileSet withTools(FileSet game) {
    FileSet files = emptyProject(popkitLocation());
    std::string& readme = game["README.md"];
    if (readme.starts_with("# ")) {
        CString rules = files["CMakeLists.txt"];
        rules.Replace("My game", titleForCMake(readme));
        files["CMakeLists.txt"] = rules.str();
    }
    if (readme.find("| Command |") == std::string::npos) readme += "\n#" + files["README.md"];
    files[iconName] = starterProject(popkitLocation()).at(iconName);
    game.merge(files); // it takes only those that the game does not have
    return game;
}

} // namespace

std::vector<std::string> starterNames() {
    std::vector<std::string> names;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(popkitSource() / "games", ignored))
        if (fs::exists(entry.path() / "main.cpp", ignored))
            names.push_back(entry.path().filename().string());
    std::sort(names.begin(), names.end());
    return names;
}

FileSet projectFrom(const std::string& name, const std::vector<GameEntry>& samples) {
    const std::string wanted = lowerCase(name);
    if (wanted == "starter") return starterProject(popkitLocation());
    const fs::path games = popkitSource() / "games";
    if (!fs::is_directory(games))
        throw Error(fmt::format("Popkit's games should be in {}, but there is no such folder.",
                                games.string()));
    const std::vector<std::string> starters = starterNames();
    if (std::find(starters.begin(), starters.end(), wanted) != starters.end())
        return withTools(readFolder(games / wanted));

    std::vector<std::string> sampleNames;
    for (const GameEntry& sample : samples) {
        if (sample.name == wanted) return withTools(filesOfSample(sample, games));
        sampleNames.push_back(sample.name);
    }
    throw InputError(fmt::format("There is no starter or sample called \"{}\".\n"
                                 "The starters are: {}.\nThe samples are: {}.",
                                 name, fmt::join(starters, ", "), fmt::join(sampleNames, ", ")));
}

} // namespace pop

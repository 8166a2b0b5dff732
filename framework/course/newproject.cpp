#include "framework/course/newproject.h"

#include "framework/base/internal/exitstatus.h"
#include "framework/course/internal/origins.h"
#include "framework/course/internal/project.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace pop {

namespace {

constexpr const char* newUsage = "Usage: pop new DIR [--from NAME]. It writes a small game there, "
                                 "with tests, for you to change.";

struct NewArguments {
    std::string folder;
    std::string origin = "starter";
    bool wantsHelp = false;
};

NewArguments parseNewArguments(const std::vector<std::string>& words) {
    NewArguments arguments;
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (*word == "--help" || *word == "-h") return {.folder = "", .wantsHelp = true};
        if (*word == "--from")
            arguments.origin = word + 1 == words.end() ? "" : *++word;
        else if (word->starts_with("--from="))
            arguments.origin = word->substr(word->find('=') + 1);
        else if (arguments.folder.empty() && !word->starts_with('-'))
            arguments.folder = *word;
        else
            throw InputError(newUsage);
    }
    if (arguments.folder.empty() || arguments.origin.empty()) throw InputError(newUsage);
    return arguments;
}

} // namespace

int newProject(int argc, const char* const* argv, const std::vector<GameEntry>& samples) {
    return exitStatusOf([&] {
        const NewArguments arguments = parseNewArguments({argv + 1, argv + argc});
        if (arguments.wantsHelp)
            fmt::print("{}\nNAME is a starter ({}), or any sample that `pop --list` shows.\n",
                       newUsage, fmt::join(starterNames(), ", "));
        else
            writeProject(arguments.folder, projectFrom(arguments.origin, samples));
        return 0;
    });
}

} // namespace pop

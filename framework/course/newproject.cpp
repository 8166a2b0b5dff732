#include "framework/course/newproject.h"

#include "framework/base/internal/exitstatus.h"
#include "framework/course/internal/installation.h"
#include "framework/course/internal/project.h"

#include <fmt/format.h>

namespace pop {

int newProject(int argc, const char* const* argv) {
    constexpr const char* usage =
        "Usage: pop new DIR. It writes a small game there, with a test, for you to change.";
    return exitStatusOf([&] {
        const std::string_view argument = argc == 2 ? argv[1] : "";
        if (argument == "--help" || argument == "-h")
            fmt::print("{}\n", usage);
        else if (argument.empty() || argument.starts_with('-'))
            throw InputError(usage);
        else
            writeProject(argument, starterProject(popkitLocation()));
        return 0;
    });
}

} // namespace pop

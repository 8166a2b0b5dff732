#include "framework/course/commands.h"

#include "framework/base/internal/exitstatus.h"
#include "framework/course/grade.h"
#include "framework/course/internal/subcommands.h"
#include "framework/course/newproject.h"

namespace pop {

std::optional<int> runCourseCommand(int argc, const char* const* argv,
                                    const std::vector<GameEntry>& samples) {
    const std::string command = argc > 1 ? argv[1] : "";
    if (command == "new") return newProject(argc - 1, argv + 1, samples);
    if (command == "grade") return grade(argc - 1, argv + 1);
    if (command != "lesson" && command != "assignment") return std::nullopt;
    return exitStatusOf([&] {
        return (command == "lesson" ? runLessonCommand
                                    : runAssignmentCommand)({argv + 2, argv + argc});
    });
}

} // namespace pop

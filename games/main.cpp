// The `pop` program: all the sample games, and the commands for a course.
#include "framework/course/commands.h"
#include "games/samples.h"

int main(int argc, char** argv) {
    if (const std::optional<int> status = pop::runCourseCommand(argc, argv)) return *status;
    return pop::run(argc, argv, sampleGames());
}

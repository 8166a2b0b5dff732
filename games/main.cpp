// The `pop` program: all the sample games, and the commands for a course.
#include "framework/course/commands.h"
#include "games/samples.h"

int main(int argc, char** argv) {
    const std::vector<pop::GameEntry> games = sampleGames();
    if (const std::optional<int> status = pop::runCourseCommand(argc, argv, games)) return *status;
    return pop::run(argc, argv, games);
}

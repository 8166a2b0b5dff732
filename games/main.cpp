// The `pop` program: all the sample games, and the commands `new` and `grade`.
#include "framework/course/grade.h"
#include "framework/course/newproject.h"
#include "games/samples.h"

int main(int argc, char** argv) {
    const std::string command = argc > 1 ? argv[1] : "";
    if (command == "new") return pop::newProject(argc - 1, argv + 1);
    if (command == "grade") return pop::grade(argc - 1, argv + 1);
    return pop::run(argc, argv, sampleGames());
}

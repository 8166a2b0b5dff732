// `pop grade` as a program of its own, for a machine that has no use for the sample games.
#include "framework/course/grade.h"

int main(int argc, char** argv) {
    return pop::grade(argc, argv);
}

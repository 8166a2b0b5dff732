// The `pop` program, which holds all the sample games.
#include "games/samples.h"

int main(int argc, char** argv) {
    return pop::run(argc, argv, sampleGames());
}

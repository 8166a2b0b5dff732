#include "game.h"

int main(int argc, char** argv) {
    return pop::run<cGameAdventure>(argc, argv);
}

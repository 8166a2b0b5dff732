#include "game.h"

int main(int argc, char** argv) {
    return pop::run<cGamePlatformer>(argc, argv);
}

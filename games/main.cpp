// The `pop` program, which holds all the sample games.
#include "games/spacewar/spacewar.h"

int main(int argc, char** argv) {
    return pop::run(argc, argv, {{"spacewar", pop::makeGame<cGameSpacewar>}});
}

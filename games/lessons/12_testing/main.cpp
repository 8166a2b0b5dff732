#include "runner.h"

int main(int argc, char** argv) {
    return pop::run<cGameRunner>(argc, argv);
}

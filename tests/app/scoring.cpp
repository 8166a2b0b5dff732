// A program with a table of scores, for a test to type into. It prints the table as it starts.
#include "tests/game/arcade.h"

#include <iostream>

namespace {

class cGameScoring : public test::Arcade {
public:
    cGameScoring() {
        for (const pop::HighScores::Entry& entry : scores.entries())
            std::cout << entry.name << " has " << entry.score << '\n';
    }
    POP_FIELDS(cGameScoring, test::Arcade)
};

} // namespace

int main(int argc, char** argv) {
    return pop::run(argc, argv, {{"scoring", pop::makeGame<cGameScoring>}});
}

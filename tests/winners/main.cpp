// Behind `make winners`: bots play Caverns, Dungeon and Island, and write the scripts that win
// them.
#include "framework/base/internal/exitstatus.h"
#include "tests/winners/cavernsbot.h"
#include "tests/winners/dungeonbot.h"
#include "tests/winners/islandbot.h"

#include <fstream>

namespace {

void writeScript(const std::string& game, const std::string& script) {
    std::ofstream(POPKIT_SOURCE "/tests/games/" + game + "_win.txt")
        << "# Wins " << game << " with seed 1. `make winners` writes it anew.\n"
        << script;
}

} // namespace

int main() {
    return pop::exitStatusOf([] {
        pop::Play<cGameIsland> island;
        writeScript("island", bots::IslandBot(island).playOut());

        pop::Play<cGameDungeon> dungeon;
        const std::string script = bots::DungeonBot(dungeon).playOut();
        if (!dungeon.game().hasWon()) pop::fail("The bot lost Dungeon.");
        writeScript("dungeon", script);

        pop::Play<cGameCaverns> caverns;
        std::ifstream route(POPKIT_SOURCE "/tests/winners/cavernsroute.txt");
        writeScript("caverns", bots::CavernsBot(caverns).playOut(route));
        return 0;
    });
}

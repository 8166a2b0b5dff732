#include "tests/mistakes/mischief.h"
#include "tests/support/support.h"

namespace {

struct Aftermath {
    std::uint64_t hash;
    int calls;
    int refusals;
};

Aftermath makeMischief(std::uint32_t seed) {
    const pop::LogCapture quiet;
    pop::Play<mischief::Game> play(seed);
    mischief::Game& game = *(mischief::current = &play.game());
    const cBiota& biota = *game.pbiota();
    for (int round = 0; round < 12; ++round) {
        try {
            game.seedCritters();
            play.script("down Space\nhold Up+Left 3\ntap LButton");
            play.view().OnDraw(0.5f);
        } catch (const pop::Error&) { // such as for a bullet whose shooter's force cannot be cloned
            ++game.refusals;
        }
        for (int index = 0; index < biota.GetSize(); ++index)
            CHECK_EQUAL(index, biota._index(biota[index]));
        CHECK_EQUAL(game.visibleplayer() ? 0 : cBiota::NOINDEX, biota._index(game.pplayer()));
    }
    return {play.hash(), game.calls, game.refusals};
}

} // namespace

// It is meant for the sanitizers, which `make debug` adds. MISCHIEF_SEEDS=5000 tries more games.
POP_TEST(Mischief, randomCallsFromEveryCallbackAreSafeAndRepeatable) {
    const char* wanted = std::getenv("MISCHIEF_SEEDS");
    for (int seed = 1; seed <= (wanted ? std::stoi(wanted) : 30); ++seed) {
        pop::log("seed " + std::to_string(seed));
        const Aftermath first = makeMischief(seed);
        CHECK(first.calls > 20 && first.refusals < first.calls / 2);
        CHECK_EQUAL(first.hash, makeMischief(seed).hash);
    }
}

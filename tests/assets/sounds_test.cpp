#include "tests/support/support.h"

#include "framework/assets/internal/stocksounds.h"

#include <algorithm>

POP_TEST(StockSounds, eachIsAudibleAndEndsWithoutAClick) {
    for (const std::string& name : pop::stockSoundNames()) {
        const std::vector<std::int16_t> samples = pop::stockSound(name).value();
        CHECK(*std::max_element(samples.begin(), samples.end()) > 3000);
        CHECK(std::abs(samples.front()) < 50 && std::abs(samples.back()) < 50);
    }
}

POP_TEST(StockSounds, theBooksNamesWorkInAnyCase) {
    for (const char* name :
         {"Pop", "BONK", "ding", "Tada", "Tock", "Whoop", "Gunshot", "Explosion", "Error"})
        CHECK(pop::stockSound(name).has_value());
    CHECK(!pop::stockSound("Boing"));
}

// A moment of what `make fuzz` does for minutes.
#include "tests/fuzz/targets.h"
#include "tests/support/support.h"

POP_TEST(Fuzz, everySeedIsAcceptedAndDamageIsRefusedOrHarmless) {
    cRandomizer dice;
    for (const fuzz::Target& target : fuzz::targets()) {
        const std::vector<std::string> seeds = target.seeds();
        for (const std::string& seed : seeds)
            CPPUNIT_ASSERT_MESSAGE(target.name, target.accepts(seed));

        int refusals = 0;
        for (std::size_t round = 0; round < 40; ++round) {
            std::string bytes = seeds[round % seeds.size()];
            if (target.name == std::string_view("save"))
                fuzz::spoilValues(bytes, dice);
            else
                bytes[dice.random(bytes.size())] = static_cast<char>(dice.randomByte());
            refusals += target.accepts(bytes) ? 0 : 1;
        }
        // An MCP message is refused by its reply, and almost any text is a typed map.
        const std::string name = target.name;
        CPPUNIT_ASSERT_MESSAGE(name, refusals > 0 || name == "mcp" || name == "typedmap");
    }
}

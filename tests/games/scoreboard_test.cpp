#include "games/common/scoreboard.h"

#include "framework/graphics/internal/graphicsaccess.h"
#include "tests/support/support.h"

#include <climits>

POP_TEST(Scoreboard, showsAnyHealthAsARowThatFits) {
    const auto itemsFor = [](int health, int fullHealth = 10) {
        pop::DrawList list;
        pop::Hud hud = pop::GraphicsAccess::hudOver(list);
        drawHealth(hud, health, fullHealth);
        for (const pop::HudItem& item : list.hud) CHECK(item.x > hud.width() / 2);
        return list.hud.size();
    };
    CHECK_EQUAL(itemsFor(0), itemsFor(INT_MIN));
    CHECK_EQUAL(itemsFor(20), itemsFor(INT_MAX));
    CHECK_EQUAL(itemsFor(20), itemsFor(INT_MAX, INT_MAX));
    CHECK(itemsFor(20) > itemsFor(10));
}

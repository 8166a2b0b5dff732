#include "framework/game/internal/keyrows.h"

#include "framework/game/game.h"
#include "framework/input/internal/keynames.h"

namespace pop {

namespace {

std::string usualLabelOf(int asked, const Controls& controls) {
    const std::vector<int> keys = controls.keysFor(asked);
    if (keys.empty()) return "(no key)";
    return mouseButtonLabel(keys.front()).value_or(keyName(keys.front()));
}

void addKeyRows(const KeyHints& hints, const Controls& controls, std::vector<Card::Row>& rows) {
    constexpr std::size_t mostRows = 8;
    for (const KeyHint& hint : hints) {
        if (rows.size() == mostRows) return;
        rows.push_back(
            {chordText(hint, [&](int key) { return usualLabelOf(key, controls); }), hint.meaning});
    }
}

} // namespace

std::vector<Card::Row> keyRowsOf(cGame& game) {
    std::vector<Card::Row> rows;
    cCritter* player = game.pplayer();
    if (game.visibleplayer())
        addKeyRows(player->plistener()->keyHints(player),
                   player->pcontrols() ? *player->pcontrols() : Controls(), rows);
    addKeyRows(game.keyHints(), Controls(), rows);
    return rows;
}

} // namespace pop

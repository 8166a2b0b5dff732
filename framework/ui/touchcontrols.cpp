#include "framework/ui/touchcontrols.h"

#include "framework/core/internal/world.h"
#include "framework/input/internal/keynames.h"
#include "framework/input/internal/keyquery.h"
#include "framework/ui/menus/keyhelp.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace pop {

namespace {

struct TouchKey {
    int asked;
    int pressed; ///< it differs for a player who has controls of their own
    std::string label;
};

/// The two keys of "rise and dive" each get their half.
std::string labelFor(const KeyHint& hint, std::size_t index) {
    std::string meaning = hint.meaning.substr(0, hint.meaning.find('\n'));
    if (hint.keys.size() == 1) return meaning;
    for (const std::string_view joint : {", and ", ", or ", " and "})
        if (const std::size_t place = meaning.find(joint);
            hint.keys.size() == 2 && place != std::string::npos)
            return index == 0 ? meaning.substr(0, place) : meaning.substr(place + joint.size());
    return meaning + ": " + keyName(hint.keys[index]);
}

/// If the player's listener lists no keys, the keys that it has asked about are listed by name.
HintSection unlistedPlayerKeys(const cGame& game) {
    cCritter* player = game.pplayer();
    const cListener& listener = *player->plistener();
    HintSection section{"Player", {}, player->pcontrols() ? *player->pcontrols() : Controls()};
    if (!listener.keyHints(player).empty()) return section;
    for (const int key : KeyQuery::plainKeysAskedBy(typeid(listener), *game.pcontroller()))
        section.hints.push_back({{key}, keyName(key)});
    return section;
}

/// A finger is the mouse already, the menus have the tools and the cameras, and chords need a
/// keyboard.
std::vector<TouchKey> keysWorthAControl(const CPopDoc& doc) {
    std::vector<TouchKey> keys;
    std::vector<HintSection> sections = hintSections(doc);
    sections.push_back(unlistedPlayerKeys(*doc.pgame()));
    for (const HintSection& section : sections) {
        if (section.title.starts_with("Player ")) continue;
        for (const KeyHint& hint : section.hints) {
            if (!hint.modifiers.empty() || hint.meaning.starts_with("camera: ")) continue;
            for (std::size_t index = 0; index < hint.keys.size(); ++index) {
                const int key = hint.keys[index];
                const std::vector<int> pressed = section.controls.keysFor(key);
                const bool isPopkits = key == VK_TAB || key == VK_RETURN || key == VK_ESCAPE;
                const bool isLeftOut =
                    key <= VK_MBUTTON ||
                    (isPopkits && !World::of(*doc.pgame()).menus.keptKeys.test(key)) ||
                    (section.title == "View" && (key == VK_INSERT || key == VK_DELETE));
                const bool isNew =
                    std::none_of(keys.begin(), keys.end(),
                                 [&](const TouchKey& each) { return each.asked == key; });
                if (!isLeftOut && isNew && !pressed.empty())
                    keys.push_back({key, pressed.front(), labelFor(hint, index)});
            }
        }
    }
    return keys;
}

/// Takes these keys out of the list, and gives what they press.
std::vector<int> takeStick(std::vector<TouchKey>& keys, const std::vector<int>& ways) {
    std::vector<int> codes(ways.size());
    for (std::size_t way = 0; way < ways.size(); ++way) {
        std::erase_if(keys, [&](const TouchKey& key) {
            if (key.asked == ways[way]) codes[way] = key.pressed;
            return key.asked == ways[way];
        });
    }
    return codes;
}

} // namespace

std::string touchControls(const CPopDoc& doc) {
    const MenuFocus& menus = World::of(*doc.pgame()).menus;
    if (menus.isFieldOpen()) return fmt::format("button {} done\n", VK_RETURN);
    if (menus.isOpen()) return ""; // a finger works the menu itself
    if (doc.pgame()->phase() != Phase::playing) return fmt::format("button {} start\n", VK_RETURN);
    std::vector<TouchKey> keys = keysWorthAControl(doc);
    std::string lines;
    for (const std::vector<int>& ways : {arrowKeys(), {VK_A, VK_D, VK_W, VK_S}}) {
        const std::vector<int> codes = takeStick(keys, ways);
        if (codes == std::vector<int>(ways.size())) continue;
        lines = fmt::format("stick {}\n", fmt::join(codes, " "));
        break;
    }
    constexpr std::size_t mostButtons = 6;
    keys.resize(std::min(keys.size(), mostButtons));
    for (const TouchKey& key : keys) lines += fmt::format("button {} {}\n", key.pressed, key.label);
    return lines;
}

} // namespace pop

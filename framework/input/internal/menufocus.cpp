#include "framework/input/internal/menufocus.h"

#include "framework/base/archivetypes.h"
#include "framework/base/error.h"

namespace pop {

bool MenuFocus::isTypedKey(int vkcode) const {
    const auto isWithin = [vkcode](int first, int last) {
        return vkcode >= first && vkcode <= last;
    };
    // Punctuation also presses the keys from PageUp to Home, Insert and Delete: see standsInFor.
    return _before == Claim::typing &&
           (isWithin(VK_SPACE, VK_HOME) || isWithin(VK_INSERT, VK_Z) || vkcode >= VK_OEM_1);
}

void MenuFocus::Serialize(CArchive& ar) {
    std::vector<std::uint8_t> kept;
    for (int code = 0; code < cController::VKKEYCOUNT; ++code)
        if (keptKeys.test(code)) kept.push_back(static_cast<std::uint8_t>(code));
    ar.transfer(kept, _now, pausedByGame, lastPlayedTick);
    if (_now > Claim::typing) throw InputError("its menus are in a state that there cannot be");
    keptKeys.reset();
    for (const std::uint8_t code : kept) keptKeys.set(code);
}

} // namespace pop

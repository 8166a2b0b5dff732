#include "framework/ui/menus/keyhelp.h"

#include "framework/avatar/okcore.h"
#include "framework/core/internal/world.h"
#include "framework/input/internal/keynames.h"

#include <algorithm>

namespace pop {

namespace {

/// The keyboard's labels for a code, each once. The keypad only repeats other keys, so it is left
/// out.
std::vector<std::string> labelsFor(int vkcode, const Bindings& bindings) {
    std::vector<std::string> labels;
    if (const std::optional<std::string> button = mouseButtonLabel(vkcode))
        labels.push_back(*button);
    for (const Control control : bindings.controlsFor(vkcode)) {
        const bool rebound = bindings.codeOf(control) != usualCodeOf(control);
        std::string label = labelOf(control);
        if (control >= firstPadControl || (label.starts_with("Keypad") && !rebound)) continue;
        if (control >= SDL_SCANCODE_LCTRL && !rebound)
            label.erase(0, label.find(' ') + 1); // Left Ctrl, Right Ctrl
        if (std::find(labels.begin(), labels.end(), label) == labels.end()) labels.push_back(label);
    }
    if (labels.empty() && keyName(vkcode).starts_with("Pad")) labels.push_back(keyName(vkcode));
    return labels;
}

/// Choice 0 is each key's first label. Choice 1 is its second, where it has one.
std::string boundChordText(const KeyHint& hint, const Controls& controls, const Bindings& bindings,
                           std::size_t choice) {
    return chordText(hint, [&](int asked) {
        std::vector<std::string> labels;
        for (const int key : controls.keysFor(asked))
            for (const std::string& each : labelsFor(key, bindings)) labels.push_back(each);
        return labels.empty() ? std::string("(no key)")
                              : labels[std::min(choice, labels.size() - 1)];
    });
}

} // namespace

std::vector<HintSection> hintSections(const CPopDoc& doc) {
    std::vector<HintSection> sections;
    const auto addSection = [&](const std::string& title, const KeyHints& hints,
                                const Controls* own) {
        sections.push_back({title, hints, own ? *own : Controls()});
    };
    doc.makeCurrent();
    cGame& game = *doc.pgame();
    const OkAvatar* avatar = OkCore::getActiveAvatar();
    const cCritter* first =
        avatar && avatar->getControlledObject() ? avatar->getControlledObject() : game.pplayer();
    int players = 0;
    for (int index = 0; index < game.pbiota()->GetSize(); ++index) {
        cCritter* critter = game.pbiota()->GetAt(index);
        if (critter != first && !(critter->pcontrols() && critter->visible())) continue;
        const std::string section = ++players == 1 ? "Player" : "Player " + std::to_string(players);
        addSection(section, critter->plistener()->keyHints(critter), critter->pcontrols());
    }

    KeyHints gameHints = game.keyHints();
    const auto addUnlessKept = [&](int key, const std::string& meaning) {
        if (!World::of(game).menus.keptKeys.test(key)) gameHints.push_back({{key}, meaning});
    };
    const HCURSOR cursor = doc.getActiveView()->hcursor();
    if (game.nextHCURSOR(game.nextHCURSOR(cursor)) != game.nextHCURSOR(cursor))
        addUnlessKept(VK_TAB, "next cursor tool");
    for (int index = 0; index < std::min(OkCore::getCameraCount(), 9); ++index)
        addUnlessKept(VK_1 + index, "camera: " + OkCore::getCameraAt(index)->getName());
    addUnlessKept(VK_RETURN, "start, or play again");
    addSection("Game", gameHints, nullptr);

    cCritterViewer* viewer = doc.getActiveView()->pshownviewer();
    addSection("View", viewer->plistener()->keyHints(viewer), viewer->pcontrols());
    return sections;
}

std::vector<HelpRow> helpRows(const CPopDoc& doc, const Bindings& bindings) {
    std::vector<HelpRow> rows;
    for (HintSection& section : hintSections(doc)) {
        for (const KeyHint& hint : section.hints) {
            const std::string keys = boundChordText(hint, section.controls, bindings, 0);
            const std::string others = boundChordText(hint, section.controls, bindings, 1);
            rows.push_back({std::exchange(section.title, ""), keys, others == keys ? "" : others,
                            hint.meaning});
        }
    }
    return rows;
}

} // namespace pop

// Playing a model's clips, and saying what is in its file.
#include "games/inspect/inspect.h"

#include <algorithm>

using namespace pop::palette;

namespace {

std::string withCommas(const std::vector<std::string>& names) {
    std::string text;
    for (const std::string& name : names) text += (text.empty() ? "" : ", ") + name;
    return text;
}

/// The rest pose, whose name is "", comes after the file's own clips.
std::vector<std::string> posesOf(const pop::SpriteModel& model) {
    std::vector<std::string> names = model.clips();
    names.emplace_back();
    return names;
}

int indexOf(const std::vector<std::string>& names, const std::string& name) {
    return static_cast<int>(std::find(names.begin(), names.end(), name) - names.begin());
}

} // namespace

// The terminal gets the same lists as the window, so that names can be copied from it.
void cGameInspect::describeModel() {
    if (!_pmodel->clips().empty()) pop::log("Clips: " + withCommas(_pmodel->clips()));
    if (!_pmodel->omissions().empty()) pop::log("Not shown: " + withCommas(_pmodel->omissions()));
}

void cGameInspect::playNextClip() {
    if (!_pmodel) return;
    const std::vector<std::string> names = posesOf(*_pmodel);
    _pmodel->play(names[(indexOf(names, _pmodel->clip()) + 1) % names.size()]);
}

void cGameInspect::drawClips(pop::Hud& hud) const {
    if (!_pmodel || _pmodel->clips().empty()) return;
    constexpr int mostRows = 14;
    constexpr Real rowHeight = 24;
    const std::vector<std::string> names = posesOf(*_pmodel);
    const int count = static_cast<int>(names.size());
    const int playing = indexOf(names, _pmodel->clip());
    const int rows = std::min(count, mostRows);
    const int first = std::clamp(playing - rows / 2, 0, count - rows); // A long list scrolls.

    Real widest = 150;
    for (const std::string& name : names)
        widest = std::max(widest, hud.textWidth(name, {.size = 19}));
    hud.panel({12, 84, widest + 24, rowHeight * (rows + 1) + 16}, night, 0.75f);
    hud.text("Space: next clip", 24, 92, {.size = 17, .color = slate});
    for (int row = 0; row < rows; ++row) {
        const std::string& name = names[first + row];
        hud.text(name.empty() ? "(at rest)" : name, 24, 92 + rowHeight * (row + 1),
                 {.size = 19, .color = first + row == playing ? amber : paper});
    }
}

void cGameInspect::drawOmissions(pop::Hud& hud) const {
    if (!_pmodel || _pmodel->omissions().empty()) return;
    const CString words = "Not shown: " + withCommas(_pmodel->omissions());
    const pop::TextStyle style = {.size = 17, .color = amber, .wrapWidth = hud.width() - 24};
    const Real height = hud.textHeight(words, style) + 16;
    hud.panel({0, hud.height() - height, hud.width(), height}, night, 0.75f, 0);
    hud.text(words, 12, hud.height() - height + 8, style);
}

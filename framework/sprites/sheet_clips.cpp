// Choosing which of a sheet's frames shows.
#include "framework/base/error.h"
#include "framework/base/internal/typedtext.h"
#include "framework/sprites/internal/sheetframes.h"
#include "framework/sprites/sheet.h"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace pop {

void SpriteSheet::expectFrame(int frame) const {
    if (frame >= 0 && (frame < frameCount() || _pframes->isPlaceholder())) return;
    fail(fmt::format("The sheet \"{}\" has no frame {}. Its frames are numbered from 0 to {}.",
                     _pframes->source().filename, frame, frameCount() - 1));
}

void SpriteSheet::setFrame(int frame) {
    expectFrame(frame);
    _clip.clear();
    _once = _finished = true; // which also stops a sheet that loops with no clip
    _frame = frame;
}

void SpriteSheet::addClip(const std::string& name, const std::vector<int>& frames,
                          Real framesPerSecond) {
    if (name.empty() || frames.empty())
        fail("SpriteSheet::addClip needs a name and at least one frame.");
    if (!(framesPerSecond > 0))
        fail(fmt::format("The clip \"{}\" needs more than 0 frames a second.", name));
    SheetClip added{name};
    for (const int frame : frames) {
        expectFrame(frame);
        added.steps.push_back({frame, 1.0 / framesPerSecond});
    }
    added.stepsToEnd = static_cast<int>(frames.size());
    std::erase_if(_addedClips, [&](const SheetClip& old) { return old.name == name; });
    _addedClips.push_back(std::move(added));
    if (name == _clip) restart();
}

std::vector<std::string> SpriteSheet::clips() const {
    std::set<std::string> names;
    for (const std::vector<SheetClip>* list : {&_addedClips, &_pframes->tags()})
        for (const SheetClip& each : *list) names.insert(each.name);
    names.erase("");
    return {names.begin(), names.end()};
}

const SheetClip* SpriteSheet::findClip(const std::string& name) const {
    for (const std::vector<SheetClip>* list : {&_addedClips, &_pframes->tags()})
        for (const SheetClip& each : *list)
            if (each.name == name) return &each;
    return nullptr;
}

void SpriteSheet::play(const std::string& name) {
    start(name, false);
}

void SpriteSheet::playOnce(const std::string& name) {
    start(name, true);
}

void SpriteSheet::start(const std::string& name, bool once) {
    // The names of a missing file's tags cannot be known, and it has had its warning.
    if (!findClip(name) && !_pframes->isPlaceholder()) {
        const std::vector<std::string> names = clips();
        std::string advice = names.empty() ? "It has none yet: call addClip, or export the tags "
                                             "from Aseprite."
                                           : "Its clips are ";
        for (const std::string& each : names)
            advice += inQuotes(each) + (&each == &names.back() ? "." : ", ");
        fail(fmt::format("The sheet \"{}\" has no clip \"{}\". {}", _pframes->source().filename,
                         name, advice));
    }
    if (name == _clip && once == _once) return;
    _clip = name;
    _once = once;
    restart();
}

void SpriteSheet::restart() {
    _finished = false;
    _step = 0;
    _seconds = 0;
    if (const SheetClip* pclip = findClip(_clip)) _frame = pclip->steps.front().frame;
}

void SpriteSheet::animate(Real dt, cCritter* /*powner*/) {
    const SheetClip* pclip = findClip(_clip);
    if (!pclip || !(dt > 0)) return;
    const bool loops = pclip->loops && !_once;
    if (_finished && !loops) return;

    // The slack absorbs rounding, so that a frame of 0.1 seconds lasts 6 ticks and never 7.
    constexpr double slack = 1e-5;
    constexpr double longestSkip = 10;
    constexpr double shortestFrame = 0.001;
    const int count = static_cast<int>(pclip->steps.size());
    _step = std::clamp(_step, 0, pclip->stepsToEnd);
    _seconds =
        std::fmin(_seconds, pclip->steps[_step % count].seconds) + std::fmin(dt, longestSkip);
    while (true) {
        const double duration = std::fmax(pclip->steps[_step % count].seconds, shortestFrame);
        if (!(_seconds + slack >= duration) || std::isinf(duration)) break;
        _seconds -= duration;
        if (_step + 1 >= (loops ? count : pclip->stepsToEnd)) {
            _finished = true;
            if (!loops) break;
            _step = 0;
        } else {
            ++_step;
        }
    }
    _frame = pclip->steps[_step % count].frame;
}

} // namespace pop

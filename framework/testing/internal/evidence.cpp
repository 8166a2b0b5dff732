#include "framework/testing/internal/evidence.h"

#include "framework/base/error.h"
#include "framework/base/internal/system/process.h"
#include "framework/document/internal/replays/replay.h"
#include "framework/media/imagefile.h"
#include "framework/platform/devices.h"

#include <filesystem>

namespace pop {

void PlayCounter::beforeTick(CPopDoc& doc, const Input& /*input*/) {
    _count = {true, _count.ticksBegun + 1, _count.ticksBegun, doc.tickCount() + 1};
}

void PlayCounter::afterTick(CPopDoc& doc) {
    _count.ticksDone = _count.ticksBegun;
    if (outer()) outer()->afterTick(doc);
}

void PlayCounter::ending(CPopDoc& doc) {
    _count.any = true;
    if (outer()) outer()->ending(doc);
}

EvidenceKeeper::EvidenceKeeper(const PlayCount& stopAt, std::string stem)
    : _stopAt(stopAt), _stem(std::move(stem)) {
    std::filesystem::create_directories(std::filesystem::path(_stem).parent_path());
}

void EvidenceKeeper::beforeTick(CPopDoc& doc, const Input& input) {
    _inputsAndHashes[&doc].emplace_back(input, Fingerprint::ofTick(doc));
    if (++_ticksBegun > _stopAt.ticksDone) keep(doc, false);
}

void EvidenceKeeper::afterTick(CPopDoc& doc) {
    if (_ticksBegun == _stopAt.ticksBegun) keep(doc, true);
}

void EvidenceKeeper::ending(CPopDoc& doc) {
    if (_stopAt.ticksBegun == 0) keep(doc, true);
    _inputsAndHashes.erase(&doc);
}

void EvidenceKeeper::keep(CPopDoc& doc, bool tickIsDone) {
    try {
        ReplayWriter replay(_stem + ".replay", doc.launch());
        for (const auto& [input, before] : _inputsAndHashes[&doc]) replay.addTick(input, before);
        if (tickIsDone) replay.finish(Fingerprint::of(doc));

        OffscreenRenderer offscreen;
        offscreen.renderer.draw(doc, 1);
        writePng(offscreen.renderer.readPixels(), _stem + ".png");
    } catch (const Error&) { // such as for want of OpenGL; the runner reports what there is
        leaveChild(1);
    }
    leaveChild(0);
}

PlayWatcher::PlayWatcher() : _devices(std::make_unique<Devices>("Popkit: a test", Launch().size)) {}

PlayWatcher::~PlayWatcher() = default;

bool PlayWatcher::showFrame(CPopDoc& doc) {
    bool pressed = false;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        pressed = pressed || event.type == SDL_KEYDOWN;
        if (event.type == SDL_QUIT) _closed = true;
    }
    if (_closed) return true;
    const CPoint window = _devices->size();
    const Real scale = std::min(Real(window.x) / doc.size().x, Real(window.y) / doc.size().y);
    _devices->renderer.draw(doc, 1, scale * _devices->density());
    _devices->present(cVector(window.x - scale * doc.size().x, window.y - scale * doc.size().y) /
                      2);
    for (double seconds = _devices->finishFrame(); seconds < 0.9 * tickSeconds; seconds += 0.001)
        SDL_Delay(1); // on a fast screen
    return pressed;
}

void PlayWatcher::afterTick(CPopDoc& doc) {
    _devices->setTitle("Popkit: a test, at tick " + std::to_string(doc.tickCount()));
    showFrame(doc);
}

void PlayWatcher::ending(CPopDoc& doc) {
    _devices->setTitle("Popkit: it ended at tick " + std::to_string(doc.tickCount()) +
                       ". Press a key.");
    while (!showFrame(doc)) {
    }
}

} // namespace pop

// A session's past: starting its recording, resuming it, and going back along it.
#include "framework/session/session.h"

#include "framework/base/internal/files.h"
#include "framework/base/log.h"
#include "framework/core/internal/world.h"
#include "framework/document/internal/replays/testwriter.h"
#include "framework/session/crashreport.h"

namespace pop {

// The files are first opened here, so that an older one survives a run that could not even begin.
void Session::branchHere() {
    if (_recorder.hasStarted() && _place == _timeline.size()) return;
    _timeline.cutAt(_place);
    _checkpoints.cutAt(_place);
    _recorder.start(_timeline.launch());
    for (std::size_t place = 0; place < _place; ++place)
        _recorder.add(_timeline.inputAt(place), *_timeline.fingerprintAt(place));
}

void Session::resume(ReplayReader run) {
    // A window's recording begins later, so that if the new code crashes here, the last run stays
    // the last.
    if (_options.headless) branchHere();
    const std::string command = shellWord(_options.invocation) + " --resume";
    CrashReport::setCommands(command, command, _options.headless);
    // A run with no end may have crashed in its last tick, so that one is left out.
    std::int64_t left = run.tickCount() - (run.last() ? 0 : 1);
    for (; left > 0 && !isBroken(); --left) {
        if (const std::optional<ReplayReader::Tick> next = run.next()) {
            noteHeldKeys(next->input, _keysHeldByReplay);
            _queue.setPointer(next->input.pointer);
            report(recordAndPlay(next->input));
        }
        _doc->takeSounds();
    }
    _ticksRun = 0;
    // Turning to the editor has most likely paused it.
    if (_doc->pgame()->gamepaused() && !World::of(*_doc->pgame()).menus.pausedByGame)
        obeyNow({Command::Kind::pause, 0});
}

void Session::stopDriving() {
    if (driven()) _queue = {};
    _script.reset();
    if (!_replay) return;
    while (const std::optional<ReplayReader::Tick> next = _replay->next())
        _timeline.add(next->input, next->before);
    _timeline.setLastFingerprint(_replay->last());
    _replay.reset();
}

void Session::seek(std::size_t target) {
    cancelSeek();
    stopDriving();
    target = std::min(target, _timeline.size());
    if (target == _place || (isBroken() && target > _place)) return;
    if (_place == _timeline.size() && !isBroken())
        _timeline.setLastFingerprint(Fingerprint::of(*_doc));
    _seekTarget = target;
    if (target > _place && _checkpoints.lastBefore(target - 1) <= _place) return;
    if (_tracer) _tracer->forget();
    // A leap forward leaves its last input to advanceSeek, since that one may have a fault to show.
    _rewind.emplace(_makeGame, _timeline, _checkpoints, target > _place ? target - 1 : target,
                    _tracer);
}

bool Session::advanceSeek() {
    if (!_seekTarget) return false;
    try {
        if (_rewind) {
            if (_rewind->advance()) return true;
            keepStoredValues();
            _stored.reset(); // or a past high score would be written over the present one
            _doc = _rewind->takeDoc();
            World::of(*_doc->pgame()).nan.reset();
            _place = _rewind->target();
            _rewind.reset();
            _fault.reset();
            if (_place < *_seekTarget) return true;
        } else {
            _checkpoints.note(*_doc, _place);
            report(play(_timeline.inputAt(_place++)));
            _doc->takeSounds();
            if (const Fingerprint* recorded = _timeline.fingerprintAt(_place); recorded && !_fault)
                verify(*recorded);
            if (!_fault && _place < *_seekTarget) return true;
        }
    } catch (const std::exception& error) {
        log(error.what());
        activity.beginPhase(nullptr);
        _fault = {error.what(), 0, isBroken()};
        if (_tracer) _tracer->forget();
    }
    cancelSeek();
    return false;
}

std::optional<double> Session::seekProgress() const {
    if (!_seekTarget) return std::nullopt;
    return _rewind ? _rewind->progress() : static_cast<double>(_place) / *_seekTarget;
}

void Session::cancelSeek() {
    if (!std::exchange(_seekTarget, std::nullopt)) return;
    _rewind.reset();
    _doc->makeCurrent();
    _keysHeldByReplay.clear();
    _queue.correct(_timeline.keysHeldAt(_place));
}

void Session::saveReplay(const std::string& path) {
    ReplayWriter replay(path, _timeline.launch());
    for (std::size_t place = 0; place < _place; ++place)
        replay.addTick(_timeline.inputAt(place), *_timeline.fingerprintAt(place));
    if (!isBroken()) replay.finish(Fingerprint::of(*_doc));
}

void Session::writeTest(const std::string& path) {
    pop::writeTest(path, _makeGame, _timeline, _place);
}

} // namespace pop

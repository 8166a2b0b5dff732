// The one way into a session's game: an input is recorded, then played, and any fault is caught.
#include "framework/session/session.h"

#include "framework/base/error.h"
#include "framework/base/log.h"
#include "framework/core/internal/world.h"
#include "framework/session/crashreport.h"

namespace pop {

std::optional<Session::Fault> Session::recordAndPlay(const Input& input) {
    // Until the recording starts, the timeline keeps what it will need.
    const bool keepsTimeline =
        !_options.headless || !_options.toTest.empty() || !_recorder.hasStarted();
    const Fingerprint before =
        keepsTimeline || _recorder.isWanted() ? Fingerprint::ofTick(*_doc) : Fingerprint();
    if (_recorder.hasStarted()) _recorder.add(input, before);
    if (keepsTimeline) {
        if (!_options.headless) _checkpoints.note(*_doc, _place);
        _timeline.add(input, before);
        ++_place;
    }
    if (!input.timeless) ++_ticksRun;
    return play(input);
}

std::optional<Session::Fault> Session::play(const Input& input) {
    _fault.reset();
    std::optional<Fault> fault = attempt([&] {
        _doc->makeCurrent();
        const Tracer::Scope traced(input.timeless ? nullptr : _tracer);
        _doc->tick(input);
    });
    const auto nan = std::exchange(World::of(*_doc->pgame()).nan, std::nullopt);
    if (nan && !fault) fault = {nan->sentence, nan->critterId};
    return fault;
}

void Session::whileDrawing(const std::function<void()>& draw) {
    const std::optional<Fault> fault = attempt(draw);
    if (fault && !activity.isInGame()) throw Error(fault->message); // it is the renderer's own
    if (!isBroken()) report(fault); // a broken game is still drawn, as far as it can be
    activity.beginPhase(nullptr);
}

std::optional<Session::Fault> Session::attempt(const std::function<void()>& gameCode) {
    constexpr std::size_t spareBytes = std::size_t{8} << 20U;
    try {
        if (!isBroken()) _spareMemory.reserve(spareBytes);
        gameCode();
        return std::nullopt;
    } catch (const std::bad_alloc&) {
        _spareMemory = std::vector<char>();
        return {{"The game has run out of memory. Look for something that grows without end.",
                 activity.critterId, true}};
    } catch (const std::exception& error) {
        return {{error.what(), activity.critterId, true,
                 dynamic_cast<const InputError*>(&error) != nullptr}};
    } catch (...) {
        return {
            {"The game threw something that is not a std::exception.", activity.critterId, true}};
    }
}

void Session::report(const std::optional<Fault>& fault) {
    if (!fault) return;
    const std::string whole =
        fault->message + (fault->fatal ? '\n' + CrashReport::forException() : "");
    activity.beginPhase(nullptr);
    _fault = fault;
    _fault->message = whole.substr(0, whole.rfind("\nTo see it again"));
    const bool unwatched = _options.headless || _options.mcp || _options.ticks;
    if (unwatched && fault->badInput) throw InputError(whole);
    if (unwatched) throw Error(whole);
    if (!fault->fatal) return;
    log("error: " + whole);
    _recorder.spareKeptRun();
}

} // namespace pop

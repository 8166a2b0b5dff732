#include "framework/core/internal/tracing/tracer.h"

#include "framework/core/internal/world.h"

namespace pop {

namespace {

constexpr std::size_t trailTicks = 120;

/// Less is a float's rounding. It stays unexplained, and so goes with the next real change.
bool matters(const cVector& change) {
    return change.magnitude() > 2e-5f;
}

template <class Visit> void forEachCritter(Visit visit) {
    if (const World* world = World::current())
        for (int index = 0; index < world->biota.GetSize(); ++index) visit(*world->biota[index]);
}

} // namespace

void enterPhase(const char* phase, const char* cause) {
    activity.beginPhase(phase);
    if (Tracer::current) Tracer::current->enter(phase, cause);
}

Tracer::Scope::Scope(Tracer* tracer) {
    current = tracer;
    if (!current) return;
    current->beginTick();
    onCallbackEdge = [] { current->fields.compareSome(current->_cause); };
}

Tracer::Scope::~Scope() {
    onCallbackEdge = nullptr;
    if (current) current->endPhase();
    if (current && current->onChange) current->onChange(true);
    current = nullptr;
}

void Tracer::forget() {
    _traces.clear();
    fields.forget();
    if (onChange) onChange(false);
}

void Tracer::beginTick() {
    _times.clear();
    fields.beginTick();
    std::unordered_map<int, MotionTrace> living;
    forEachCritter([&](const cCritter& critter) {
        MotionTrace& trace = living[critter.id()] = std::move(_traces[critter.id()]);
        const char* cause = trace.trail.empty() ? "earlier forces" : "an edit";
        trace.queries.clear();
        trace.parts.clear();
        trace.position = critter.position();
        trace.velocity = trace.firstVelocity = critter.velocity();
        if (matters(critter.acceleration() - trace.acceleration))
            trace.pushes.push_back({cause, critter.acceleration() - trace.acceleration});
        trace.acceleration = critter.acceleration();
        trace.trail.push_back(trace.position);
        if (trace.trail.size() > trailTicks) trace.trail.pop_front();
    });
    _traces = std::move(living);
}

void Tracer::endPhase() {
    KeyQuery::log = nullptr;
    if (_times.empty()) return;
    _times.back().seconds = _clock() - _phaseStart;
    forEachCritter([&](const cCritter& critter) { note(critter, _cause); });
    fields.compareAll(_cause);
}

void Tracer::enter(const char* phase, const char* cause) {
    endPhase();
    _times.push_back({phase, 0});
    _cause = cause;
    _phaseStart = _clock();
}

const MotionTrace* Tracer::traceOf(int id) const {
    const auto found = _traces.find(id);
    return found == _traces.end() ? nullptr : &found->second;
}

MotionTrace* Tracer::find(const cCritter& critter) {
    const auto found = _traces.find(critter.id());
    return found == _traces.end() ? nullptr : &found->second;
}

void Tracer::beginTurn(const cCritter& critter) {
    note(critter, _cause);
    fields.compareOne(critter.id(), _cause);
    MotionTrace* trace = find(critter);
    KeyQuery::log = trace ? &trace->queries : nullptr;
}

void Tracer::beginMeeting(const cCritter& critter, const cCritter& partner) {
    for (const cCritter* each : {&critter, &partner}) fields.compareOne(each->id(), _cause);
    fields.setPartner(partner);
}

void Tracer::note(const cCritter& critter, const std::string& cause) {
    MotionTrace* trace = find(critter);
    if (!trace) return;
    const cVector change = critter.velocity() - trace->velocity;
    const cVector shift = critter.position() - trace->position;
    if (matters(change) || matters(shift)) {
        trace->parts.push_back({cause, change, shift});
        trace->velocity = critter.velocity();
        trace->position = critter.position();
    }

    const cVector push = critter.acceleration() - trace->acceleration;
    if (!matters(push)) return;
    trace->acceleration = critter.acceleration();
    for (MotionTrace::Push& earlier : trace->pushes) {
        if (earlier.cause != cause) continue;
        earlier.acceleration += push;
        return;
    }
    trace->pushes.push_back({cause, push});
}

void Tracer::noteCollision(const cCritter& critter, const std::type_info& other) {
    // Most calls of collide do nothing, and are not worth making a name for.
    const MotionTrace* trace = find(critter);
    if (trace && (matters(critter.velocity() - trace->velocity) ||
                  matters(critter.position() - trace->position)))
        note(critter, "hitting " + className(other));
}

void Tracer::clearForces(const cCritter& critter) {
    if (MotionTrace* trace = find(critter)) {
        trace->pushes.clear();
        trace->acceleration = {};
    }
}

void Tracer::addForce(const cCritter& critter, const std::string& name, const cVector& force) {
    MotionTrace* trace = find(critter);
    if (!trace || !force.isFinite() || !(critter.mass() > 0)) return;
    trace->pushes.push_back({name, force / critter.mass()});
    trace->acceleration += trace->pushes.back().acceleration;
}

void Tracer::accelerate(const cCritter& critter, Real dt) {
    MotionTrace* trace = find(critter);
    if (!trace) return;
    for (const MotionTrace::Push& push : trace->pushes) {
        trace->parts.push_back({push.cause, dt * push.acceleration, {}});
        trace->velocity += dt * push.acceleration;
    }
}

void Tracer::coast(const cCritter& critter, Real dt) {
    MotionTrace* trace = find(critter);
    if (!trace || critter.velocity().isZero()) return;
    trace->parts.push_back({"its velocity", {}, dt * critter.velocity()});
    trace->position += dt * critter.velocity();
}

} // namespace pop

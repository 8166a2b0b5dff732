#include "framework/core/internal/tracer.h"

#include "framework/core/internal/activity.h"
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
    activity = {activity.tick, phase};
    if (Tracer::current) Tracer::current->enter(phase, cause);
}

Tracer::Scope::Scope(Tracer* tracer) {
    current = tracer;
    if (current) current->beginTick();
}

Tracer::Scope::~Scope() {
    if (current) current->endPhase();
    current = nullptr;
}

void Tracer::beginTick() {
    _times.clear();
    std::unordered_map<int, Story> living;
    forEachCritter([&](const cCritter& critter) {
        Story& story = living[critter.id()] = std::move(_stories[critter.id()]);
        const char* cause = story.trail.empty() ? "earlier forces" : "an edit";
        story.queries.clear();
        story.parts.clear();
        story.position = critter.position();
        story.velocity = story.firstVelocity = critter.velocity();
        if (matters(critter.acceleration() - story.acceleration))
            story.pushes.push_back({cause, critter.acceleration() - story.acceleration});
        story.acceleration = critter.acceleration();
        story.trail.push_back(story.position);
        if (story.trail.size() > trailTicks) story.trail.pop_front();
    });
    _stories = std::move(living);
}

void Tracer::endPhase() {
    KeyQuery::log = nullptr;
    if (_times.empty()) return;
    _times.back().seconds = _clock() - _phaseStart;
    forEachCritter([&](const cCritter& critter) { note(critter, _cause); });
}

void Tracer::enter(const char* phase, const char* cause) {
    endPhase();
    _times.push_back({phase, 0});
    _cause = cause;
    _phaseStart = _clock();
}

const Story* Tracer::storyOf(int id) const {
    const auto found = _stories.find(id);
    return found == _stories.end() ? nullptr : &found->second;
}

Story* Tracer::find(const cCritter& critter) {
    const auto found = _stories.find(critter.id());
    return found == _stories.end() ? nullptr : &found->second;
}

void Tracer::beginTurn(const cCritter& critter) {
    note(critter, _cause);
    Story* story = find(critter);
    KeyQuery::log = story ? &story->queries : nullptr;
}

void Tracer::note(const cCritter& critter, const std::string& cause) {
    Story* story = find(critter);
    if (!story) return;
    const cVector change = critter.velocity() - story->velocity;
    const cVector shift = critter.position() - story->position;
    if (matters(change) || matters(shift)) {
        story->parts.push_back({cause, change, shift});
        story->velocity = critter.velocity();
        story->position = critter.position();
    }

    const cVector push = critter.acceleration() - story->acceleration;
    if (!matters(push)) return;
    story->acceleration = critter.acceleration();
    for (Story::Push& earlier : story->pushes) {
        if (earlier.cause != cause) continue;
        earlier.acceleration += push;
        return;
    }
    story->pushes.push_back({cause, push});
}

void Tracer::noteCollision(const cCritter& critter, const std::type_info& other) {
    // Most calls of collide do nothing, and are not worth making a name for.
    const Story* story = find(critter);
    if (story && (matters(critter.velocity() - story->velocity) ||
                  matters(critter.position() - story->position)))
        note(critter, "hitting " + className(other));
}

void Tracer::clearForces(const cCritter& critter) {
    if (Story* story = find(critter)) {
        story->pushes.clear();
        story->acceleration = {};
    }
}

void Tracer::addForce(const cCritter& critter, const std::string& name, const cVector& force) {
    Story* story = find(critter);
    if (!story || !force.isFinite() || !(critter.mass() > 0)) return;
    story->pushes.push_back({name, force / critter.mass()});
    story->acceleration += story->pushes.back().acceleration;
}

void Tracer::accelerate(const cCritter& critter, Real dt) {
    Story* story = find(critter);
    if (!story) return;
    for (const Story::Push& push : story->pushes) {
        story->parts.push_back({push.cause, dt * push.acceleration, {}});
        story->velocity += dt * push.acceleration;
    }
}

void Tracer::coast(const cCritter& critter, Real dt) {
    Story* story = find(critter);
    if (!story || critter.velocity().isZero()) return;
    story->parts.push_back({"its velocity", {}, dt * critter.velocity()});
    story->position += dt * critter.velocity();
}

} // namespace pop

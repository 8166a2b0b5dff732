// The aw_ calls for instances, attributes and events.
#include "framework/critters/internal/awinstance.h"

#include "framework/base/internal/neverdestroyed.h"

namespace pop::aw {

namespace {

struct Sdk {
    bool initialized = false;
    std::map<void*, Instance> instances;
    void* current = nullptr;
    std::map<AW_EVENT_ATTRIBUTE, void (*)()> handlers;
};

Sdk& sdk() {
    static NeverDestroyed<Sdk> state;
    return *state;
}

Instance* find(void* handle) {
    const auto found = sdk().instances.find(handle);
    return found == sdk().instances.end() ? nullptr : &found->second;
}

// A handler may destroy the instance, or cause more events, which then wait for the next tick.
void deliver(void* handle) {
    void* const before = sdk().current;
    for (const Message& message : std::exchange(find(handle)->inbox, {})) {
        Instance* instance = find(handle);
        if (!instance) break;
        for (const auto& [attribute, value] : message.attributes)
            instance->attributes[attribute] = value;
        sdk().current = handle;
        if (const auto handler = sdk().handlers[message.event]) handler();
    }
    sdk().current = before;
}

Message messageFor(AW_EVENT_ATTRIBUTE event, const RiderEvent& ride) {
    return {event,
            {{AW_ENTITY_TYPE, AW_ENTITY_TYPE_MOVER},
             {AW_ENTITY_ID, ride.carrier},
             {AW_AVATAR_SESSION, ride.rider},
             {AW_AVATAR_DISTANCE, ride.offset.dist},
             {AW_AVATAR_ANGLE, ride.offset.angle},
             {AW_AVATAR_Y_DELTA, ride.offset.yDelta},
             {AW_AVATAR_YAW_DELTA, ride.offset.yawDelta},
             {AW_AVATAR_PITCH_DELTA, ride.offset.pitchDelta}}};
}

void listen(Instance& instance) {
    Events& events = instance.world().events;
    const auto relay = [&](Event<RiderEvent> source, AW_EVENT_ATTRIBUTE event) {
        instance.subscriptions.push_back(
            events.subscribe(source, [&instance, event](const RiderEvent& ride) {
                instance.inbox.push_back(messageFor(event, ride));
            }));
    };
    relay(RIDER_ADD, AW_EVENT_ENTITY_RIDER_ADD);
    relay(RIDER_CHANGE, AW_EVENT_ENTITY_RIDER_CHANGE);
    relay(RIDER_DELETE, AW_EVENT_ENTITY_RIDER_DELETE);
    instance.subscriptions.push_back(
        events.subscribe(PHYSICS_PROCESS, [handle = instance.handle] { deliver(handle); }));
}

} // namespace

Instance* current() {
    return find(sdk().current);
}

int permission() {
    if (!sdk().initialized) return RC_NOT_INITIALIZED;
    if (!current()) return RC_NO_INSTANCE;
    if (!current()->biota) return RC_NO_CONNECTION;
    return current()->caretaker ? RC_SUCCESS : RC_UNAUTHORIZED;
}

void tellOthers(const Message& message) {
    for (auto& [handle, instance] : sdk().instances)
        if (&instance != current() && instance.biota == current()->biota)
            instance.inbox.push_back(message);
}

} // namespace pop::aw

using namespace pop::aw;

int aw_init(int /*build*/) {
    sdk().initialized = true;
    return RC_SUCCESS;
}

void aw_term() {
    sdk() = {};
}

int aw_create(cGame* pgame, bool caretaker, void** instance) {
    if (!sdk().initialized) return RC_NOT_INITIALIZED;
    if (!pgame) return RC_NO_CONNECTION;
    static std::uintptr_t lastHandle = 0;
    sdk().current = reinterpret_cast<void*>(++lastHandle); // NOLINT(performance-no-int-to-ptr)
    Instance& created = sdk().instances[sdk().current];
    created.handle = sdk().current;
    created.biota = &pop::World::of(*pgame).biota;
    created.caretaker = caretaker;
    listen(created);
    if (instance) *instance = created.handle;
    return RC_SUCCESS;
}

int aw_destroy() {
    if (!sdk().initialized) return RC_NOT_INITIALIZED;
    return sdk().instances.erase(sdk().current) > 0 ? RC_SUCCESS : RC_NO_INSTANCE;
}

int aw_instance_set(void* instance) {
    if (!sdk().initialized) return RC_NOT_INITIALIZED;
    if (!find(instance)) return RC_NO_INSTANCE;
    sdk().current = instance;
    return RC_SUCCESS;
}

void* aw_instance() {
    return current() ? current()->handle : nullptr;
}

int aw_event_set(AW_EVENT_ATTRIBUTE event, void (*handler)()) {
    if (!sdk().initialized) return RC_NOT_INITIALIZED;
    sdk().handlers[event] = handler;
    return RC_SUCCESS;
}

int aw_int(AW_ATTRIBUTE attribute) {
    Instance* instance = current();
    if (!instance) return 0;
    if (attribute == AW_WORLD_CARETAKER_CAPABILITY) return instance->caretaker;
    if (attribute == AW_WORLD_AVATAR_REFRESH_RATE)
        return instance->biota ? instance->world().reportedMoves.refreshRate : 0;
    return instance->attributes[attribute];
}

int aw_int_set(AW_ATTRIBUTE attribute, int value) {
    constexpr int fastestRate = 15;
    if (const int code = permission()) return code;
    if (attribute != AW_WORLD_AVATAR_REFRESH_RATE || value > fastestRate)
        return RC_INVALID_ARGUMENT;
    current()->world().reportedMoves.refreshRate = value;
    return RC_SUCCESS;
}

unsigned aw_tick() {
    const pop::Context& context =
        current() && current()->biota ? current()->world() : pop::Context::current();
    return static_cast<unsigned>(context.tick() * 1000 / pop::ticksPerSecond);
}

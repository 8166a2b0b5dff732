// Events, which let code outside a critter react to ticks, frames, keys, views and riders.
#pragma once

#include "framework/core/riding.h"
#include "framework/input/input.h"

#include <functional>
#include <memory>
#include <utility>

namespace pop {

/// Identifies a kind of event, such as pop::INPUT. `Payload` is the type of the argument that its
/// handlers receive.
template <class Payload> struct Event { int kind; };

/// The argument of a pop::RESIZED handler: which view was resized, and its new size in pixels.
struct ResizeEvent {
    /// The index of the view that was resized.
    int view = 0;
    CPoint size;
};

/// An event that fires once a tick, after riders are placed and before cameras follow their
/// targets. The handler receives dt, in seconds, which is 0 while the game is not running.
inline constexpr Event<Real> PHYSICS_PROCESS{0};
/// An event that fires once a frame, before drawing. The handler receives the fraction (0 to 1) of
/// the way from the previous tick to the latest. A run with no display has no frames, so the
/// handler must not change the game's state.
inline constexpr Event<Real> PROCESS{1};
/// An event that fires when a key goes down or up.
inline constexpr Event<KeyEvent> INPUT{2};
/// An event that fires when a view changes size.
inline constexpr Event<ResizeEvent> RESIZED{3};
/// Events that fire when a critter starts to ride another, is added again to the same carrier, or
/// stops riding.
inline constexpr Event<RiderEvent> RIDER_ADD{4}, RIDER_CHANGE{5}, RIDER_DELETE{6};

class Subscription;

/// A game's event handlers. Get it from cGame::events. Handlers are called in the order that they
/// subscribed. They are not saved with a game, so subscribe in a constructor.
class Events {
public:
    Events() = default;
    Events(const Events&) = delete;
    Events& operator=(const Events&) = delete;

    /// Calls `handler` each time that the event fires. The handler takes either the event's payload
    /// or no argument. Keep the returned Subscription in a field, because destroying it
    /// unsubscribes the handler.
    template <class Payload, class Handler>
    [[nodiscard]] Subscription subscribe(Event<Payload> event, Handler handler);
    /// Removes the handler with this id. An unknown id is ignored. If an event is firing, the
    /// handler is not called for that one either.
    void unsubscribe(int id) { end(*_list, id); }
    /// Removes the subscription's handler. A subscription from another game is ignored.
    void unsubscribe(const Subscription& subscription);
    /// The number of handlers that are subscribed, for all kinds of event together.
    int subscriptionCount() const { return static_cast<int>(_list->size()); }

    /// Calls the event's handlers now.
    template <class Payload>
    void fire(Event<Payload> event, const std::type_identity_t<Payload>& payload) const {
        call(event.kind, &payload);
    }

private:
    friend class Checkpoints;
    friend class Subscription;
    struct Entry {
        int id;
        int kind;
        std::function<void(const void*)> handler;
        bool mayRemember; ///< it has state of its own, as a mutable lambda does
        bool ended = false;
    };
    using List = std::vector<std::shared_ptr<Entry>>;

    static void end(List& list, int id);
    void call(int kind, const void* payload) const;

    std::shared_ptr<List> _list = std::make_shared<List>();
    int _lastId = 0;
};

/// Keeps an event handler subscribed, and unsubscribes it when this object is destroyed. It may
/// safely outlive its game.
class Subscription {
public:
    Subscription() = default;
    ~Subscription() { reset(); }
    /// Takes over the other subscription's handler.
    Subscription(Subscription&& other) noexcept = default;
    /// Unsubscribes this object's handler, and takes over the other subscription's.
    Subscription& operator=(Subscription&& other) noexcept;

    /// The handler's id, for Events::unsubscribe. Ids start at 1.
    int id() const { return _id; }
    /// Unsubscribes the handler now.
    void reset();
    /// Leaves the handler subscribed even after this object is destroyed. Returns its id; only
    /// Events::unsubscribe with that id can then remove it.
    int release();

private:
    friend class Events;
    Subscription(const std::shared_ptr<Events::List>& list, int id) : _list(list), _id(id) {}

    std::weak_ptr<Events::List> _list;
    int _id = 0;
};

template <class Payload, class Handler>
Subscription Events::subscribe(Event<Payload> event, Handler handler) {
    constexpr bool isConstant =
        std::conjunction_v<std::is_trivially_copyable<Handler>,
                           std::disjunction<std::is_invocable<const Handler&, const Payload&>,
                                            std::is_invocable<const Handler&>>>;
    auto typed = [handler = std::move(handler)]([[maybe_unused]] const void* payload) mutable {
        if constexpr (std::is_invocable_v<Handler&, const Payload&>)
            handler(*static_cast<const Payload*>(payload));
        else
            handler();
    };
    _list->push_back(
        std::make_shared<Entry>(Entry{++_lastId, event.kind, std::move(typed), !isConstant}));
    return {_list, _lastId};
}

} // namespace pop

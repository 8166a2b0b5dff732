// Telling code that is not a critter about ticks, frames, keys, views and riders.
#pragma once

#include "framework/core/riding.h"
#include "framework/input/input.h"

#include <functional>
#include <memory>
#include <utility>

namespace pop {

/// A kind of event, and the type of what its handlers are given.
template <class Payload> struct Event { int kind; };

/// What RESIZED gives: a view, and its new size in pixels.
struct ResizeEvent {
    int view = 0; ///< its index
    CPoint size;
};

/// Once a tick, after the riders and before the cameras. It gives dt, which is 0 while time stands.
inline constexpr Event<Real> PHYSICS_PROCESS{0};
/// Once a frame, before drawing. It gives how far the frame is toward the latest tick. A run with
/// no display has no frames, so a handler must not change the game.
inline constexpr Event<Real> PROCESS{1};
inline constexpr Event<KeyEvent> INPUT{2};
inline constexpr Event<ResizeEvent> RESIZED{3};
inline constexpr Event<RiderEvent> RIDER_ADD{4}, RIDER_CHANGE{5}, RIDER_DELETE{6};

class Subscription;

/// Handlers are called in the order that they subscribed. They are not saved with a game, so
/// subscribe in a constructor.
class Events {
public:
    Events() = default;
    Events(const Events&) = delete;
    Events& operator=(const Events&) = delete;

    /// The handler takes the event's payload, or nothing. It is called until the subscription ends.
    template <class Payload, class Handler>
    [[nodiscard]] Subscription subscribe(Event<Payload> event, Handler handler);
    /// An unknown id is ignored. A handler that is ended during an event is not called for it.
    void unsubscribe(int id) { end(*_list, id); }
    void unsubscribe(const Subscription& subscription); ///< one from another game is ignored
    int subscriptionCount() const { return static_cast<int>(_list->size()); } ///< of every kind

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

/// Ends its handler when it is destroyed. It may outlive its game.
class Subscription {
public:
    Subscription() = default;
    ~Subscription() { reset(); }
    Subscription(Subscription&& other) noexcept = default; ///< takes over the other's handler
    /// Ends its own handler, and takes over the other's.
    Subscription& operator=(Subscription&& other) noexcept;

    /// From 1.
    int id() const { return _id; }
    void reset(); ///< ends its handler now
    /// Lets the handler go on without this. Only unsubscribe, with the id that it returns, ends it.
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

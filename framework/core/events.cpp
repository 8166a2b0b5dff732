#include "framework/core/events.h"

#include "framework/base/managed.h"

#include <algorithm>

namespace pop {

void Events::unsubscribe(const Subscription& subscription) {
    if (subscription._list.lock() == _list) unsubscribe(subscription.id());
}

void Events::end(List& list, int id) {
    const auto found =
        std::find_if(list.begin(), list.end(), [id](const auto& entry) { return entry->id == id; });
    if (found == list.end()) return;
    // The entry is held until the list is whole again, as its handler's destructor may end others.
    const std::shared_ptr<Entry> entry = std::move(*found);
    entry->ended = true;
    list.erase(found);
}

void Events::call(int kind, const void* payload) const {
    const CallbackScope scope;
    List due;
    std::copy_if(_list->begin(), _list->end(), std::back_inserter(due),
                 [kind](const auto& entry) { return entry->kind == kind; });
    for (const std::shared_ptr<Entry>& entry : due)
        if (!entry->ended) entry->handler(payload);
}

Subscription& Subscription::operator=(Subscription&& other) noexcept {
    if (&other == this) return *this;
    reset();
    _list = std::move(other._list);
    _id = other._id;
    return *this;
}

void Subscription::reset() {
    if (const auto list = std::exchange(_list, {}).lock()) Events::end(*list, _id);
}

int Subscription::release() {
    _list.reset();
    return _id;
}

} // namespace pop

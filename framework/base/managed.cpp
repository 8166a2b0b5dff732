#include "framework/base/managed.h"

#include "framework/base/error.h"
#include "framework/base/internal/activity.h"
#include "framework/base/internal/neverdestroyed.h"
#include "framework/base/internal/pool.h"
#include "framework/base/log.h"
#include "framework/base/ref.h"

#include <fmt/format.h>
#include <utility>
#include <vector>

namespace pop {

namespace {

std::vector<Managed*>& waitingToBeDestroyed() {
    static NeverDestroyed<std::vector<Managed*>> objects;
    return *objects;
}

[[gnu::cold]] void warnOfNeedlessDelete(const Managed& object) {
    warnOnce("delete " + className(object),
             fmt::format("A {} that was not made with new was given to delete, and has been left "
                         "alone. Take that delete out.",
                         className(object)));
}

} // namespace

bool Owner::claim(Managed& object) {
    if (object._owner == this) return false;
    if (object._deleted)
        fail(fmt::format("This {} has been deleted. Make another with new.", className(object)));
    if (object._owner)
        fail(fmt::format("This {0} has an owner already, and cannot have two. Give each owner its "
                         "own: a new {0}, or a clone().",
                         className(object)));
    object._owner = this;
    ++claims;
    return true;
}

bool Owner::dispose(Managed& object) {
    object._owner = nullptr;
    if (!pool::isBlock(dynamic_cast<const void*>(&object))) return false;
    delete &object;
    return true;
}

Managed::~Managed() {
    withdraw();
}

void* Managed::operator new(std::size_t size) {
    return pool::allocate(size, alignof(std::max_align_t));
}

void* Managed::operator new(std::size_t size, std::align_val_t alignment) {
    return pool::allocate(size, static_cast<std::size_t>(alignment));
}

void Managed::operator delete(void* block) {
    pool::release(block);
}

void Managed::operator delete(Managed* object, std::destroying_delete_t) {
    if (!object || object->_deleted) return;
    if (!pool::isBlock(dynamic_cast<const void*>(object))) return warnOfNeedlessDelete(*object);
    object->_deleted = true;
    const CallbackScope scope;
    waitingToBeDestroyed().push_back(object);
    CallbackScope::anyWaiting = true;
    object->withdraw();
}

void Managed::destroy(Managed* object) {
    void* block = dynamic_cast<void*>(object);
    const std::type_info* critter = std::exchange(activity.critter, nullptr); // its turn is over
    runMethod(*object, "~", [&] { object->destroyInBlock(block); });
    activity.critter = critter;
}

void Managed::destroyInBlock(void* block) {
    this->~Managed();
    pool::release(block);
}

void Managed::withdraw() {
    if (Owner* owner = std::exchange(_owner, nullptr)) owner->forget(*this);
    dropReferences();
}

void Managed::discard() {
    if (!_owner) return;
    _owner->forget(*this);
    Owner::dispose(*this);
}

void Managed::dropReferences() {
    if (!_firstReference) return;
    const CallbackScope scope;
    while (RefLink* link = _firstReference) {
        link->point(nullptr);
        if (link->_watcher && !link->_watcher->_deleted) link->_watcher->referenceLost();
    }
}

void CallbackScope::destroyWaiting() {
    std::vector<Managed*>& waiting = waitingToBeDestroyed();
    ++depth;
    // A destructor may delete more objects, which join the end of the list.
    for (std::size_t index = 0; index < waiting.size(); ++index) // NOLINT(modernize-loop-convert)
        Managed::destroy(waiting[index]);
    waiting.clear();
    anyWaiting = false;
    --depth;
}

void RefLink::point(Managed* target) {
    if (_target) {
        (_previous ? _previous->_next : _target->_firstReference) = _next;
        if (_next) _next->_previous = _previous;
    }
    _target = target && !target->_deleted ? target : nullptr;
    _previous = nullptr;
    _next = _target ? std::exchange(_target->_firstReference, this) : nullptr;
    if (_next) _next->_previous = this;
}

} // namespace pop

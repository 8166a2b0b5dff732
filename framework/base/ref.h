// A pointer that turns null when its object dies.
#pragma once

#include "framework/base/managed.h"

namespace pop {

class FieldVisitor;

/// The untyped part of a Ref: one link in the list that its object keeps.
class RefLink {
public:
    RefLink(const RefLink&) = delete;
    RefLink& operator=(const RefLink&) = delete;

protected:
    /// Makes a null link. The watcher, if there is one, is told when the link's object is deleted.
    explicit RefLink(Managed* watcher = nullptr) : _watcher(watcher) {}
    ~RefLink() { point(nullptr); }
    /// Points the link at an object. An object that has been deleted counts as null.
    void point(Managed* target);
    /// The object that the link points to, or null once that has been deleted.
    Managed* target() const { return _target; }

private:
    friend class Managed;

    Managed* _target = nullptr;
    RefLink* _previous = nullptr;
    RefLink* _next = nullptr;
    Managed* _watcher;
};

/// Throws the error for a null Ref or Owned that was used.
[[noreturn]] void failNullPointer(const std::type_info& pointee);

/// Names the object that is told when a Ref turns null.
struct WatchedBy {
    Managed* watcher;
};

/// A pointer that becomes null when its object is deleted. Keep one of these, never a raw pointer,
/// to a critter that may die. Test it before you use it:
/// `if (_leader) moveTo(_leader->position());`
template <class Object> class Ref : private RefLink {
public:
    Ref() = default;
    /// Points at the object, without taking ownership of it.
    Ref(Object* object) { point(object); }
    /// Makes a null Ref with a watcher: an object that is told when the Ref's object is deleted.
    explicit Ref(WatchedBy by) : RefLink(by.watcher) {}
    /// Points at the same object as `other`. Any watcher is not copied.
    Ref(const Ref& other) : RefLink() { point(other.target()); }
    /// Points at the same object as `other`. This Ref keeps its own watcher, if it has one.
    Ref& operator=(const Ref& other) { // NOLINT(bugprone-unhandled-self-assignment)
        point(other.target());
        return *this;
    }
    /// Points at an object, or at null, without taking ownership.
    Ref& operator=(Object* object) {
        point(object);
        return *this;
    }

    /// Returns the object, or null if there is none or it has been deleted.
    Object* get() const { return static_cast<Object*>(target()); }
    /// Converts to a raw pointer, so that it can be used as one.
    operator Object*() const { return get(); }
    /// Allows the book's casts to a derived class, such as `(cCritterArmed*)_ptarget`.
    template <class Child>
    requires(std::is_base_of_v<Object, Child> &&
             !std::is_same_v<Object, std::remove_cv_t<Child>>) explicit
    operator Child*() const {
        return static_cast<Child*>(get());
    }
    /// Returns the object. It is an error if the Ref is null, so test it first.
    Object& operator*() const { return *operator->(); }
    /// Gives access to the object's members. It is an error if the Ref is null, so test it first.
    Object* operator->() const {
        if (!target()) failNullPointer(typeid(Object));
        return get();
    }

private:
    template <class Other> friend void visitField(FieldVisitor& visitor, Ref<Other>& ref);
};

/// A Ref for one of the book's fields. A raw pointer does not convert to it implicitly, so that the
/// book's `_ptarget ? _ptarget : pplayer()` is not ambiguous.
template <class Object> class FieldRef : public Ref<Object> {
public:
    FieldRef() = default;
    /// Makes a null FieldRef with a watcher: an object that is told when its object is deleted.
    explicit FieldRef(WatchedBy by) : Ref<Object>(by) {}
    /// Points at the same object as the other. Any watcher is not copied.
    FieldRef(const FieldRef&) = default;
    /// Points at the same object as the other. This FieldRef keeps its own watcher, if it has one.
    FieldRef& operator=(const FieldRef&) = default;
    using Ref<Object>::operator=;
};

} // namespace pop

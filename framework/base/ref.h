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
    /// The watcher is told when the object dies.
    explicit RefLink(Managed* watcher = nullptr) : _watcher(watcher) {}
    ~RefLink() { point(nullptr); }
    void point(Managed* target);                ///< an object that has been deleted counts as null
    Managed* target() const { return _target; } ///< null once that has died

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

/// Keep one of these, never a raw pointer, to a critter that may die. Test it before you use it:
/// `if (_leader) moveTo(_leader->position());`
template <class Object> class Ref : private RefLink {
public:
    Ref() = default;
    Ref(Object* object) { point(object); }                       ///< it does not own the object
    explicit Ref(WatchedBy by) : RefLink(by.watcher) {}          ///< null, with a watcher
    Ref(const Ref& other) : RefLink() { point(other.target()); } ///< the watcher is not copied
    /// It keeps its own watcher.
    Ref& operator=(const Ref& other) { // NOLINT(bugprone-unhandled-self-assignment)
        point(other.target());
        return *this;
    }
    /// Points it at an object, or at null.
    Ref& operator=(Object* object) {
        point(object);
        return *this;
    }

    /// Null once the object has died.
    Object* get() const { return static_cast<Object*>(target()); }
    operator Object*() const { return get(); } ///< so that it serves as a raw pointer
    /// For the book's casts, such as `(cCritterArmed*)_ptarget`.
    template <class Child>
    requires(std::is_base_of_v<Object, Child> &&
             !std::is_same_v<Object, std::remove_cv_t<Child>>) explicit
    operator Child*() const {
        return static_cast<Child*>(get());
    }
    Object& operator*() const { return *operator->(); } ///< null is an error
    /// Null is an error.
    Object* operator->() const {
        if (!target()) failNullPointer(typeid(Object));
        return get();
    }

private:
    template <class Other> friend void visitField(FieldVisitor& visitor, Ref<Other>& ref);
};

/// A Ref for one of the book's fields. A pointer does not turn into one unasked, so that the book's
/// `_ptarget ? _ptarget : pplayer()` has only one meaning.
template <class Object> class FieldRef : public Ref<Object> {
public:
    FieldRef() = default;
    explicit FieldRef(WatchedBy by) : Ref<Object>(by) {} ///< null, with a watcher
    FieldRef(const FieldRef&) = default;                 ///< the watcher is not copied
    FieldRef& operator=(const FieldRef&) = default;      ///< it keeps its own watcher
    using Ref<Object>::operator=;
};

} // namespace pop

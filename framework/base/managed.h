// The base of all that a game owns. It makes the book's raw `new` and `delete` safe.
#pragma once

#include "framework/base/object.h"

#include <cstddef>
#include <new>

class cCritter;

namespace pop {

class Managed;
class RefLink;

/// The base class of anything that owns Managed objects. It is told when one of them is deleted.
class Owner {
protected:
    Owner() = default;
    ~Owner() = default;

    /// Takes ownership of the object. Returns false if this owner has it already. It is an error if
    /// another owner has it.
    bool claim(Managed& object);
    /// Gives up the object, and deletes it if `new` made it. Returns false if it was only borrowed,
    /// as an object on the stack is.
    static bool dispose(Managed& object);
    /// Gives up the object, and does not delete it.
    static void disown(Managed& object);
    /// Whether this owner has the object.
    bool owns(const Managed& object) const;
    /// Whether any owner has the object.
    static bool hasOwner(const Managed& object);

private:
    friend class CritterList;
    friend class Managed;
    /// How many times anything has been given an owner. While it stays the same, no critter can
    /// have been given a listener.
    static inline std::uint32_t claims = 1;

    /// Called when other code deletes or destroys the object, so that the owner can drop its
    /// pointer.
    virtual void forget(Managed& object) = 0;
};

/// The base class of everything that a game owns, such as critters, sprites and forces. It makes
/// `delete` safe: the object leaves its owner, and every pop::Ref to it becomes null, at once. Its
/// destructor waits until no callback is running, since the caller may be one of the object's own
/// methods.
class Managed : public CObject {
public:
    Managed() = default;
    /// A copy has no owner, and nothing refers to it.
    Managed(const Managed& other) : CObject(other) {}
    /// Assignment does not change the object's owner, or the Refs that point to it.
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it copies nothing
    Managed& operator=(const Managed&) { return *this; }
    ~Managed() override;

    /// Allocates from Popkit's pools, which is how it knows that `new` made the object.
    static void* operator new(std::size_t size);
    /// Allocates an object of an over-aligned class from Popkit's pools.
    static void* operator new(std::size_t size, std::align_val_t alignment);
    /// Placement new. An owner only borrows such an object, and never deletes it.
    static void* operator new(std::size_t, void* place) noexcept { return place; }
    /// Removes the object from its owner at once, and destroys it when no callback is running. If
    /// `new` did not make the object, it only gives a warning.
    static void operator delete(Managed* object, std::destroying_delete_t);
    /// Frees the memory when a constructor throws.
    static void operator delete(void* block);
    /// Frees the memory when the constructor of an over-aligned class throws.
    static void operator delete(void* block, std::align_val_t) { operator delete(block); }
    /// Called when a constructor throws after placement new. It does nothing.
    static void operator delete(void*, void*) noexcept {}

protected:
    /// Removes the object from its owner, and sets every Ref to it to null. Calling it twice is
    /// harmless.
    void withdraw();
    /// Removes the object from its owner, and deletes it if `new` made it. An object with no owner
    /// is left alone.
    void discard();
    /// Sets every Ref to this object to null, and tells each Ref's watcher.
    void dropReferences();

private:
    friend class Owner;
    friend class RefLink;
    friend class CallbackScope;
    friend class ::cCritter;

    /// A Ref that names this object as its watcher has just turned null.
    virtual void referenceLost() {}
    static void destroy(Managed* object);
    /// Runs the destructor, and gives the block that the object is in back to its pool.
    virtual void destroyInBlock(void* block);

    Owner* _owner = nullptr;
    RefLink* _firstReference = nullptr;
    bool _deleted = false;
};

/// Delays the destructors of deleted objects until the outermost CallbackScope ends. Popkit puts
/// one round every call into a game's code.
class CallbackScope {
public:
    CallbackScope() { ++depth; }
    ~CallbackScope() {
        if (--depth == 0 && anyWaiting) destroyWaiting();
    }
    CallbackScope(const CallbackScope&) = delete;
    CallbackScope& operator=(const CallbackScope&) = delete;

private:
    friend class Managed;
    static void destroyWaiting();

    static inline int depth = 0;
    static inline bool anyWaiting = false;
};

inline void Owner::disown(Managed& object) {
    object._owner = nullptr;
}

inline bool Owner::hasOwner(const Managed& object) {
    return object._owner != nullptr;
}

inline bool Owner::owns(const Managed& object) const {
    return object._owner == this;
}

} // namespace pop

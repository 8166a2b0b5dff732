// The base of all that a game owns. It makes the book's raw `new` and `delete` safe.
#pragma once

#include "framework/base/object.h"

#include <cstddef>
#include <new>

class cCritter;

namespace pop {

class Managed;
class RefLink;

/// Something that holds Managed objects, and hears when one of them goes.
class Owner {
protected:
    Owner() = default;
    ~Owner() = default;

    /// Returns false if the object is this owner's already. Another owner's is an error.
    bool claim(Managed& object);
    /// Lets go of the object, and deletes it if `new` made it. Returns false if it was borrowed.
    static bool dispose(Managed& object);
    static void disown(Managed& object);         ///< lets go of the object, and never deletes it
    bool owns(const Managed& object) const;      ///< whether the object is this owner's
    static bool hasOwner(const Managed& object); ///< whether it is anyone's

private:
    friend class CritterList;
    friend class Managed;
    /// How many times anything has been given an owner. While it stays the same, no critter can
    /// have been given a listener.
    static inline std::uint32_t claims = 1;

    /// The object is being deleted or destroyed by someone else.
    virtual void forget(Managed& object) = 0;
};

/// `delete` takes the object from its owner and nulls every Ref to it at once. Its destructor
/// waits until no callback is running, since the caller may be one of the object's own methods.
class Managed : public CObject {
public:
    Managed() = default;
    /// A copy has no owner, and nothing refers to it.
    Managed(const Managed& other) : CObject(other) {}
    /// Its owner and its Refs stay as they were.
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it copies nothing
    Managed& operator=(const Managed&) { return *this; }
    ~Managed() override;

    static void* operator new(std::size_t size); ///< takes memory from a pool
    /// The same, for an over-aligned class.
    static void* operator new(std::size_t size, std::align_val_t alignment);
    /// Builds it in a place of the caller's, where it is only borrowed.
    static void* operator new(std::size_t, void* place) noexcept { return place; }
    /// On an object that `new` did not make, it only warns.
    static void operator delete(Managed* object, std::destroying_delete_t);
    /// Frees the memory when a constructor throws.
    static void operator delete(void* block);
    /// The same, for an over-aligned class.
    static void operator delete(void* block, std::align_val_t) { operator delete(block); }
    static void operator delete(void*, void*) noexcept {} ///< the same, for a place of the caller's

protected:
    /// Leaves the owner and nulls every Ref. It is harmless to do so twice.
    void withdraw();
    /// Leaves the owner as if that had disposed of it. An object with no owner is left alone.
    void discard();
    /// Nulls every Ref, and tells the watchers.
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

/// Put round every call into a student's code. Destructors wait for the outermost scope to end.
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

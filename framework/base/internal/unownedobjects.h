#pragma once

#include "framework/base/ref.h"

#include <deque>

namespace pop {

/// Objects that a load made because a Ref named them. Any that has found no owner by the end is
/// deleted with this.
class UnownedObjects final : private Owner {
public:
    UnownedObjects() = default;
    // NOLINTNEXTLINE(bugprone-exception-escape): a null Ref would throw, but those are skipped
    ~UnownedObjects() { deleteUnowned(); }
    UnownedObjects(const UnownedObjects&) = delete;
    UnownedObjects& operator=(const UnownedObjects&) = delete;

    /// Set the Ref that it returns to null to spare the object.
    Ref<Managed>& add(Managed& object) { return _objects.emplace_back(&object); }

    void deleteUnowned() {
        for (const Ref<Managed>& object : _objects)
            if (object && !hasOwner(*object)) dispose(*object);
    }

private:
    void forget(Managed& /*object*/) override {}

    std::deque<Ref<Managed>> _objects;
};

} // namespace pop

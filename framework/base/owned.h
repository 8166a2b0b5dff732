// Fields that take ownership of a raw pointer, as the book's setters do.
#pragma once

#include "framework/base/carray.h"
#include "framework/base/ref.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace pop {

class Prefetch;

/// A pointer that owns one object, much like std::unique_ptr. Assigning another object deletes the
/// first. If other code deletes the object, this becomes null.
template <class Object> class Owned final : private Owner {
public:
    Owned() = default;
    /// Takes ownership of the object, and deletes it later.
    explicit Owned(Object* object) { *this = object; }
    ~Owned() {
        if (Managed* old = std::exchange(_object, nullptr)) dispose(*old);
    }
    Owned(const Owned&) = delete;
    Owned& operator=(const Owned&) = delete;

    /// Takes ownership of the object, which may be null, and deletes the one that it held before.
    Owned& operator=(Object* object) {
        if (object && !claim(*object)) return *this;
        if (Managed* old = std::exchange(_object, object)) dispose(*old);
        return *this;
    }

    /// Gives up the object without deleting it, and returns it. The caller then owns it.
    Object* release() {
        if (_object) disown(*_object);
        return static_cast<Object*>(std::exchange(_object, nullptr));
    }

    /// Returns the object, or null if there is none.
    Object* get() const { return static_cast<Object*>(_object); }
    /// Converts to a raw pointer, so that it can be used as one.
    operator Object*() const { return get(); }
    /// Allows the book's casts to a derived class, such as `(cPolygon*)_psprite`.
    template <class Child>
    requires(std::is_base_of_v<Object, Child> &&
             !std::is_same_v<Object, std::remove_cv_t<Child>>) explicit
    operator Child*() const {
        return static_cast<Child*>(get());
    }
    /// Returns the object. It is an error if the pointer is null.
    Object& operator*() const { return *operator->(); }
    /// Gives access to the object's members. It is an error if the pointer is null.
    Object* operator->() const {
        if (!_object) failNullPointer(typeid(Object));
        return get();
    }

private:
    void forget(Managed&) override { _object = nullptr; }

    Managed* _object = nullptr;
};

/// An array that owns its objects. Removing an object deletes it, and if other code deletes an
/// object, it leaves the array.
template <class Object> class OwnedArray final : private Owner {
public:
    OwnedArray() = default;
    ~OwnedArray() { RemoveAll(); } // NOLINT(bugprone-exception-escape): every index is valid
    OwnedArray(const OwnedArray&) = delete;
    OwnedArray& operator=(const OwnedArray&) = delete;

    /// The number of objects.
    int GetSize() const { return static_cast<int>(_objects.size()); }
    /// Returns the object at an index, from 0. A bad index is an error.
    Object* GetAt(int index) const {
        return static_cast<Object*>(_objects[checkedIndex(index, _objects.size())]);
    }
    /// Returns the object at an index, as GetAt does.
    Object* operator[](int index) const { return GetAt(index); }

    /// Adds the object at the end. The array takes ownership of it, and deletes it later.
    void Add(Object* object) {
        if (!object) failNullPointer(typeid(Object));
        if (claim(*object)) _objects.push_back(object);
    }
    /// Replaces the object at an index, and deletes the old one. The array takes ownership of the
    /// new one.
    void SetAt(int index, Object* object) {
        Object* old = GetAt(index);
        if (!object) failNullPointer(typeid(Object));
        if (!claim(*object)) return;
        _objects[index] = object;
        dispose(*old);
    }
    /// Deletes the object, and moves the later ones down.
    void RemoveAt(int index) {
        Object* object = GetAt(index);
        _objects.erase(_objects.begin() + index);
        dispose(*object);
    }
    /// Deletes objects from the end, or adds default ones.
    void SetSize(int size) {
        if (size < 0) failIndex(size, _objects.size());
        while (GetSize() > size) RemoveAt(GetSize() - 1);
        while (GetSize() < size) Add(new Object);
    }
    /// Removes and deletes all the objects, starting with the last.
    void RemoveAll() {
        while (!_objects.empty()) RemoveAt(GetSize() - 1);
    }

    /// Calls `visit(object)` for each object. `visit` may change the array: objects that it adds
    /// are not visited, and those that it removes are skipped.
    template <class Visit> void forEach(Visit visit) {
        const CallbackScope scope;
        const auto visitOwn = [&](Managed* object) {
            if (owns(*object)) visit(static_cast<Object&>(*object));
        };
        std::array<Managed*, 8> shortCopy{}; // so that a short list is copied without allocating
        const std::size_t count = _objects.size();
        if (count > shortCopy.size()) {
            for (Managed* object : std::vector(_objects)) visitOwn(object);
            return;
        }
        for (std::size_t index = 0; index < shortCopy.size(); ++index)
            if (index < count) shortCopy[index] = _objects[index];
        for (std::size_t index = 0; index < count; ++index) visitOwn(shortCopy[index]);
    }

private:
    friend class Prefetch;
    void forget(Managed& object) override { std::erase(_objects, &object); }

    std::vector<Managed*> _objects;
};

} // namespace pop

// Fields that adopt a raw pointer, as the book's setters do.
#pragma once

#include "framework/base/carray.h"
#include "framework/base/ref.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace pop {

class Prefetch;

/// Holds one object. Assigning another deletes the first; deleting it by hand leaves null.
template <class Object> class Owned final : private Owner {
public:
    Owned() = default;
    explicit Owned(Object* object) { *this = object; } ///< adopts the object
    ~Owned() {
        if (Managed* old = std::exchange(_object, nullptr)) dispose(*old);
    }
    Owned(const Owned&) = delete;
    Owned& operator=(const Owned&) = delete;

    /// Adopts the object, which may be null.
    Owned& operator=(Object* object) {
        if (object && !claim(*object)) return *this;
        if (Managed* old = std::exchange(_object, object)) dispose(*old);
        return *this;
    }

    /// Lets go of the object without deleting it. It is then the caller's.
    Object* release() {
        if (_object) disown(*_object);
        return static_cast<Object*>(std::exchange(_object, nullptr));
    }

    Object* get() const { return static_cast<Object*>(_object); } ///< null if it holds nothing
    operator Object*() const { return get(); } ///< so that it serves as a raw pointer
    /// For the book's casts, such as `(cPolygon*)_psprite`.
    template <class Child>
    requires(std::is_base_of_v<Object, Child> &&
             !std::is_same_v<Object, std::remove_cv_t<Child>>) explicit
    operator Child*() const {
        return static_cast<Child*>(get());
    }
    Object& operator*() const { return *operator->(); } ///< null is an error
    /// Null is an error.
    Object* operator->() const {
        if (!_object) failNullPointer(typeid(Object));
        return get();
    }

private:
    void forget(Managed&) override { _object = nullptr; }

    Managed* _object = nullptr;
};

/// Holds any number of objects. Removing one deletes it; deleting one by hand removes it.
template <class Object> class OwnedArray final : private Owner {
public:
    OwnedArray() = default;
    ~OwnedArray() { RemoveAll(); }
    OwnedArray(const OwnedArray&) = delete;
    OwnedArray& operator=(const OwnedArray&) = delete;

    int GetSize() const { return static_cast<int>(_objects.size()); } ///< how many objects it holds
    /// A bad index is an error.
    Object* GetAt(int index) const {
        return static_cast<Object*>(_objects[checkedIndex(index, _objects.size())]);
    }
    Object* operator[](int index) const { return GetAt(index); } ///< the same as GetAt

    /// Adopts the object, and puts it last.
    void Add(Object* object) {
        if (!object) failNullPointer(typeid(Object));
        if (claim(*object)) _objects.push_back(object);
    }
    /// Adopts the object, and deletes the one that it replaces.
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
    /// Deletes them all, last first.
    void RemoveAll() {
        while (!_objects.empty()) RemoveAt(GetSize() - 1);
    }

    /// Calls `visit(object)` for each that is here now and still here when its turn comes.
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

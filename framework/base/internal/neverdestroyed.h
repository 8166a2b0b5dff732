#pragma once

#include <utility>

namespace pop {

/// A static that is never destroyed. A student's global game or critter may die after main has
/// returned, and still needs the pools and contexts then.
template <class Value> class NeverDestroyed {
public:
    template <class... Arguments>
    explicit NeverDestroyed(Arguments&&... arguments)
        : _value(std::forward<Arguments>(arguments)...) {}
    ~NeverDestroyed() {} // NOLINT(modernize-use-equals-default): a defaulted one would be deleted

    Value& operator*() { return _value; }

private:
    union {
        Value _value;
    };
};

} // namespace pop

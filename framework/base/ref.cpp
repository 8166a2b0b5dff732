#include "framework/base/ref.h"

#include "framework/base/error.h"

#include <fmt/core.h>

void pop::failNullPointer(const std::type_info& pointee) {
    fail(fmt::format("A pointer to a {} was used while it was null: the object has died, or was "
                     "never set. Test the pointer with `if` first.",
                     className(pointee)));
}

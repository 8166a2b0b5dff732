#include "framework/base/internal/required.h"

#include "framework/base/error.h"
#include "framework/base/object.h"

#include <fmt/core.h>

void pop::failNullArgument(const char* function, const std::type_info& wanted) {
    fail(fmt::format("{} needs a {}, and was given a null pointer. Test the pointer first, or "
                     "make the object with new.",
                     function, className(wanted)));
}

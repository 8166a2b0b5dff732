// The sentences for the mistakes that any folder may meet.
#include "framework/base/error.h"

#include "framework/base/carray.h"
#include "framework/base/internal/context.h"
#include "framework/base/internal/required.h"
#include "framework/base/ref.h"

#include <fmt/format.h>

void pop::fail(const std::string& sentence) {
    throw Error(Context::current().stamped(sentence));
}

void pop::failAssertion(const char* condition, const char* file, int line) {
    fail(fmt::format("{}:{}: ASSERT({}) failed.", file, line, condition));
}

void pop::failIndex(int index, std::size_t size) {
    fail(fmt::format("Index {} is outside an array of {} element(s). An index runs from 0 to "
                     "GetSize() - 1.",
                     index, size));
}

void pop::failNullPointer(const std::type_info& pointee) {
    fail(fmt::format("A pointer to a {} was used while it was null: the object has died, or was "
                     "never set. Test the pointer with `if` first.",
                     className(pointee)));
}

void pop::failNullArgument(const char* function, const std::type_info& wanted) {
    fail(fmt::format("{} needs a {}, and was given a null pointer. Test the pointer first, or "
                     "make the object with new.",
                     function, className(wanted)));
}

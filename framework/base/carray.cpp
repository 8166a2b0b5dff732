#include "framework/base/carray.h"

#include "framework/base/error.h"

#include <fmt/core.h>

void pop::failIndex(int index, std::size_t size) {
    fail(fmt::format("Index {} is outside an array of {} element(s). An index runs from 0 to "
                     "GetSize() - 1.",
                     index, size));
}

#include "framework/base/error.h"

#include "framework/base/internal/context.h"

#include <fmt/core.h>

void pop::fail(const std::string& sentence) {
    throw Error(Context::current().stamped(sentence));
}

void pop::failAssertion(const char* condition, const char* file, int line) {
    fail(fmt::format("{}:{}: ASSERT({}) failed.", file, line, condition));
}

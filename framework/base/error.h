// How Popkit reports a mistake: an exception whose text names the cause and the fix.
#pragma once

#include <stdexcept>
#include <string>

namespace pop {

/// The exception for a mistake in a program. pop::run prints it and exits with status 1.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The exception for a bad file or a bad argument. pop::run prints it and exits with status 2.
class InputError : public Error {
public:
    using Error::Error;
};

/// Throws a pop::Error with this message. While a game exists, the message starts with its tick.
[[noreturn]] void fail(const std::string& sentence);

/// Throws the error for a failed ASSERT. Call it through that macro.
[[noreturn]] void failAssertion(const char* condition, const char* file, int line);

} // namespace pop

/// Stops the game with an error message if the condition is false. Unlike the standard `assert`, it
/// is on in every build.
#ifndef ASSERT
#define ASSERT(condition)                                                                          \
    ((condition) ? static_cast<void>(0) : ::pop::failAssertion(#condition, __FILE__, __LINE__))
#endif

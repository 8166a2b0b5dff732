#pragma once

namespace pop {

/// The whole of `pop grade ASSIGNMENT SUBMISSIONS`; argv[0] is "grade". It returns the exit status,
/// which is 0 if every submission has been given a mark, whatever the marks are.
int grade(int argc, const char* const* argv);

} // namespace pop

#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace pop {

/// Tries a reader that a bad file can crash, hang or make greedy. It runs in a copy of this
/// process, with time and memory in proportion to the file. Returns what went wrong, if anything;
/// where a process cannot be copied, nothing is tried.
std::optional<std::string> faultInTrialRead(const std::function<void()>& read,
                                            std::uintmax_t fileBytes);

} // namespace pop

// Getting along with AddressSanitizer. A student may use it on a Popkit that was built without it,
// so it is looked for when the program runs.
#pragma once

namespace pop {

bool runsUnderSanitizer();
/// Looks for leaks now, and prints any. It is false without the sanitizer.
bool hasLeaked();

/// While this lives, what is allocated is never reported as a leak. Graphics drivers keep memory
/// to the end and are then unloaded, which would bury a student's own leaks in false reports.
class LeaksIgnored {
public:
    LeaksIgnored();
    ~LeaksIgnored();
    LeaksIgnored(const LeaksIgnored&) = delete;
    LeaksIgnored& operator=(const LeaksIgnored&) = delete;
};

} // namespace pop

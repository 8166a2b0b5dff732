// Marking many answers on every core, and keeping each outcome for the next run.
#pragma once

#include "framework/course/internal/marking/attempt.h"

#include <functional>

namespace pop {

class Marker {
public:
    /// It marks the solution, and throws an InputError unless that gets everything. Outcomes are
    /// kept in the folder `records`.
    Marker(const Bench& bench, std::filesystem::path records, std::size_t jobs);

    /// The solution's results.
    const TestResults& scheme() const { return _scheme; }

    /// Calls `report(index, outcome, picture)` for each answer as soon as its outcome is known. The
    /// picture is a PNG file's path, or is empty. Returns how many answers had to be built.
    using Report = std::function<void(std::size_t, const Outcome&, const std::filesystem::path&)>;
    std::size_t markAll(const std::vector<const Answer*>& answers, const Report& report) const;

private:
    /// The path of its outcome, less the extension. It is named by a hash of all that could change
    /// that.
    std::string recordOf(const Answer& answer) const;

    const Bench& _bench;
    std::filesystem::path _records;
    std::size_t _jobs;
    TestResults _scheme;
};

} // namespace pop

// Finding pairs of answers that are unusually alike, with the program sim.
#pragma once

#include "framework/course/internal/results/mark.h"

namespace pop {

struct AlikePair {
    std::size_t first; ///< among the marks
    std::size_t second;
    int percent; ///< of the first's own code that is also in the second's
};

/// The most alike come first, but groups of over four come after all the rest. Names, comments and
/// layout count for nothing, and nor does any line that is in the starter. It gives nothing if sim
/// is not installed.
std::optional<std::vector<AlikePair>> findAlikePairs(const Assignment& assignment,
                                                     const std::vector<Mark>& marks,
                                                     const std::filesystem::path& scratch);

} // namespace pop

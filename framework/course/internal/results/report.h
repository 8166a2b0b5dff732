// report.html: one page, with no scripts and no other files, for the instructor.
#pragma once

#include "framework/course/internal/results/likeness.h"

namespace pop {

struct ClassResults {
    const Assignment& assignment;
    const TestResults& scheme;
    const std::vector<Mark>& marks;
    CourseSite site;
    std::vector<std::string> remarks;
    std::optional<std::vector<AlikePair>> alike;
};

std::string reportHtml(const ClassResults& results);

} // namespace pop

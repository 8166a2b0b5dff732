#include "framework/course/internal/marking/outcome.h"

#include "framework/base/internal/files.h"
#include "framework/document/internal/inspection/json.h"

namespace pop {

namespace {

TestResults testsIn(const ExactJson& json) {
    TestResults results;
    for (const ExactJson& test : json.at("tests")) {
        TestResult& result = results.emplace_back(TestResult{test.at("name"), test.at("max_score"),
                                                             test.at("status") == "passed", true,
                                                             test.at("output")});
        result.hidden = test.contains("visibility");
    }
    return results;
}

} // namespace

void writeOutcome(const std::string& path, const Outcome& outcome) {
    ExactJson json = parseJson(gradescopeReport(outcome.tests));
    json["status"] = outcome.status;
    json["detail"] = outcome.detail;
    json["doubts"] = outcome.doubts;
    json["sparesUsed"] = outcome.sparesUsed;
    json["picturedTest"] = outcome.picturedTest;
    writeFile(path, textOf(json));
}

std::optional<Outcome> readOutcome(const std::string& path) {
    try {
        const ExactJson json = parseJson(readFile(path, 256));
        return Outcome{json.at("status"), json.at("detail"),     testsIn(json),
                       json.at("doubts"), json.at("sparesUsed"), json.at("picturedTest")};
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

std::optional<TestResults> readTestReport(const std::string& path) {
    try {
        return testsIn(parseJson(readFile(path, 256)));
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

} // namespace pop

#include "framework/testing/internal/result.h"

#include "framework/document/internal/inspection/json.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <sstream>

namespace pop {

namespace {

std::string accountOf(const TestResult& result) {
    if (result.output.empty()) return result.message;
    return result.message + (result.message.empty() ? "" : "\n") + "It printed:\n" + result.output;
}

/// The sentence in a line such as "warning: tick 3: Look.", or nothing if it is not a warning.
std::string warningIn(std::string line) {
    const std::string label = "warning: ";
    if (!line.starts_with(label)) return "";
    line.erase(0, label.size());
    const std::size_t colon = line.find(": ");
    return line.starts_with("tick ") && colon != std::string::npos ? line.substr(colon + 2) : line;
}

} // namespace

std::string plainText(const std::string& text) {
    std::string plain = parseJson(textOf(ExactJson(text)));
    std::erase_if(plain, [](unsigned char letter) {
        return (letter < ' ' && letter != '\n' && letter != '\t') || letter == 127;
    });
    for (const char* noCharacter :
         {"\xEF\xBF\xBE", "\xEF\xBF\xBF"}) // valid in UTF-8, but not in XML
        for (std::size_t place = 0; (place = plain.find(noCharacter, place)) != std::string::npos;)
            plain.replace(place, 3, "\xEF\xBF\xBD");
    return plain;
}

std::string markupText(const std::string& text) {
    std::string escaped;
    for (const char letter : plainText(text)) {
        if (std::string_view("<>&\"'").find(letter) == std::string_view::npos)
            escaped += letter;
        else
            escaped += fmt::format("&#{};", int{letter});
    }
    return escaped;
}

double scoreOf(const TestResults& results) {
    double sum = 0;
    for (const TestResult& result : results) sum += result.score();
    return sum;
}

double pointsOf(const TestResults& results) {
    double sum = 0;
    for (const TestResult& result : results) sum += result.points;
    return sum;
}

std::string describe(const TestResult& result) {
    std::string text = fmt::format("{} {} ({:g} of {:g})\n", result.passed ? "ok    " : "FAILED",
                                   result.name, result.score(), result.points);
    std::istringstream lines(result.passed ? "" : plainText(accountOf(result)));
    for (std::string line; std::getline(lines, line);) text += fmt::format("    {}\n", line);
    return text;
}

std::string describeWarnings(const TestResults& results) {
    std::set<std::string> seen;
    std::string text;
    for (const TestResult& result : results) {
        std::istringstream lines(result.passed && !result.hidden ? plainText(result.output) : "");
        for (std::string line; std::getline(lines, line);)
            if (const std::string warning = warningIn(line);
                !warning.empty() && seen.insert(warning).second)
                text += fmt::format("    {}: {}\n", result.name, warning);
    }
    return text.empty() ? "" : "Warnings from tests that passed:\n" + text;
}

std::string junitReport(const TestResults& results) {
    const auto failures =
        std::count_if(results.begin(), results.end(),
                      [](const TestResult& result) { return !result.passed && result.completed; });
    const auto errors = std::count_if(results.begin(), results.end(), [](const TestResult& result) {
        return !result.passed && !result.completed;
    });
    std::string xml =
        fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite "
                    "name=\"popkit\" tests=\"{}\" failures=\"{}\" errors=\"{}\">\n",
                    results.size(), failures, errors);
    for (const TestResult& result : results) {
        const std::size_t colons = result.name.rfind("::");
        const bool inSuite = colons != std::string::npos;
        xml +=
            fmt::format("    <testcase classname=\"{}\" name=\"{}\" time=\"{:.3f}\">\n",
                        markupText(inSuite ? result.name.substr(0, colons) : ""),
                        markupText(result.name.substr(inSuite ? colons + 2 : 0)), result.seconds);
        if (!result.passed)
            xml += fmt::format("      <{0} message=\"{1}\">{2}</{0}>\n",
                               result.completed ? "failure" : "error",
                               markupText(result.message.substr(0, result.message.find('\n'))),
                               markupText(result.message));
        if (!result.output.empty())
            xml += fmt::format("      <system-out>{}</system-out>\n", markupText(result.output));
        xml += "    </testcase>\n";
    }
    return xml + "  </testsuite>\n</testsuites>\n";
}

std::string gradescopeReport(const TestResults& results, const std::string& remarks) {
    ExactJson tests = ExactJson::array();
    for (const TestResult& result : results) {
        tests.push_back({{"name", plainText(result.name)},
                         {"score", result.score()},
                         {"max_score", result.points},
                         {"status", result.passed ? "passed" : "failed"},
                         {"output", plainText(accountOf(result))}});
        if (result.hidden) tests.back()["visibility"] = "after_published";
    }
    ExactJson report = {{"tests", tests}};
    if (!remarks.empty()) report["output"] = plainText(remarks);
    return textOf(report, 2) + '\n';
}

} // namespace pop

#include "framework/course/internal/results/report.h"

#include "framework/base/internal/base64.h"
#include "framework/base/internal/files.h"
#include "framework/course/internal/results/reportstyle.h"

#include <algorithm>
#include <cmath>
#include <fmt/ranges.h>

namespace pop {

namespace fs = std::filesystem;

namespace {

std::string pictureTag(const fs::path& file) {
    const std::string base64 = encodeBase64(readFile(file.string(), 16));
    return R"(<img alt="The game as the test failed" src="data:image/png;base64,)" + base64 + "\">";
}

/// The brief is Markdown, where code is between backquotes.
std::string requirementHtml(const std::string& words) {
    std::string html;
    bool inCode = false;
    for (const char letter : markupText(words)) {
        inCode = inCode != (letter == '`');
        html += letter != '`' ? std::string{letter} : inCode ? "<code>" : "</code>";
    }
    return inCode ? html + "</code>" : html;
}

std::string linkTo(const std::vector<Mark>& marks, std::size_t index) {
    return fmt::format(R"(<a href="#student{}">{}</a>)", index,
                       markupText(marks[index].student.name));
}

std::string section(const char* id, const char* heading, const std::string& body) {
    return fmt::format("<section id=\"{}\"><h2>{}</h2>\n{}</section>\n", id, heading, body);
}

std::string figuresOf(const ClassResults& results) {
    std::vector<double> scores;
    int doubted = 0;
    for (const Mark& mark : results.marks) {
        scores.push_back(mark.score());
        doubted += mark.doubts.empty() ? 0 : 1;
    }
    std::sort(scores.begin(), scores.end());
    const double points = pointsOf(results.scheme);
    return fmt::format(
        R"(<div class="figures"><div><b>{}</b>submissions</div><div><b>{:g}</b>median, of {:g}</div>)"
        R"(<div><b>{}</b>with full marks</div><div><b class="{}">{}</b>to check</div></div>)",
        scores.size(), (scores[(scores.size() - 1) / 2] + scores[scores.size() / 2]) / 2, points,
        std::count(scores.begin(), scores.end(), points), doubted > 0 ? "warn" : "", doubted);
}

std::string doubtsOf(const ClassResults& results) {
    std::string rows;
    for (std::size_t index = 0; index < results.marks.size(); ++index)
        if (const Mark& mark = results.marks[index]; !mark.doubts.empty())
            rows += fmt::format("<tr><td>{} <span class=\"faint\">got {:g}</span><td>{}\n",
                                linkTo(results.marks, index), mark.score(),
                                markupText(fmt::format("{}", fmt::join(mark.doubts, " "))));
    std::string body =
        rows.empty() ? "<p class=\"good\">No mark is in doubt.</p>" : "<table>" + rows + "</table>";
    for (const std::string& remark : results.remarks)
        body += "<p class=\"faint\">" + markupText(remark) + "</p>\n";
    return body;
}

std::string histogramOf(const ClassResults& results) {
    const double points = pointsOf(results.scheme);
    const int steps = points >= 1 && points <= 20 ? static_cast<int>(points) : 10;
    std::vector<int> counts(steps + 1);
    for (const Mark& mark : results.marks)
        ++counts[points > 0 ? static_cast<int>(mark.score() / points * steps + 1e-9) : 0];
    const int tallest = *std::max_element(counts.begin(), counts.end());
    std::string bars;
    for (int step = 0; step <= steps; ++step)
        bars += fmt::format(
            R"(<div>{}<i style="height:{}px"></i><span class="faint">{:.3g}</span></div>)",
            counts[step] > 0 ? std::to_string(counts[step]) : "", 110 * counts[step] / tallest,
            points * step / steps);
    return "<div class=\"histogram\">" + bars + "</div>";
}

std::string failuresOf(const ClassResults& results) {
    const auto ran = [](const Mark& mark) { return mark.result().status == "marked"; };
    const auto runCount = std::count_if(results.marks.begin(), results.marks.end(), ran);
    std::multimap<std::ptrdiff_t, std::string, std::greater<>> byFailures;
    for (std::size_t index = 0; index < results.scheme.size(); ++index) {
        const TestResult& test = results.scheme[index];
        const auto failed =
            std::count_if(results.marks.begin(), results.marks.end(), [&](const Mark& mark) {
                return ran(mark) && !mark.result().tests[index].passed;
            });
        if (failed == 0) continue;
        const auto pictured =
            std::find_if(results.marks.begin(), results.marks.end(), [&](const Mark& mark) {
                return mark.result().picturedTest == test.name && fs::exists(mark.picture);
            });
        const std::optional<Assignment::Requirement> requirement =
            results.assignment.requirementOf(test.name);
        byFailures.emplace(
            failed,
            fmt::format(
                R"(<div class="test"><div><b>{}</b><p class="bar"><i style="width:{}%"></i></p>)"
                R"(<span class="faint">{} of the {} that ran failed {}, which is worth {:g}</span></div><figure>{}</figure></div>)",
                requirementHtml(requirement ? requirement->words : test.name),
                100 * failed / runCount, failed, runCount, markupText(test.name), test.points,
                pictured == results.marks.end()
                    ? ""
                    : pictureTag(pictured->picture) +
                          linkTo(results.marks, pictured - results.marks.begin())));
    }
    std::string body;
    for (const auto& [failed, html] : byFailures) body += html + '\n';
    return body.empty() ? "<p class=\"good\">No test that ran has failed.</p>" : body;
}

std::string likenessOf(const ClassResults& results) {
    constexpr std::size_t mostPairs = 30;
    if (!results.alike)
        return "<p class=\"warn\">They were not compared, since sim_c++ (in Debian, "
               "similarity-tester) did not run.</p>";
    const std::vector<AlikePair>& pairs = *results.alike;
    if (pairs.empty()) return "<p class=\"good\">No two are unusually alike.</p>";
    std::string body = "<p class=\"faint\">How much of one's own code is also in the other's, "
                       "whatever its names, comments and layout. "
                       "It is a reason to read both, and changes no mark.</p><table>\n";
    for (std::size_t index = 0; index < std::min(pairs.size(), mostPairs); ++index)
        body += fmt::format("<tr><td>{}%<td>{} and {}\n", pairs[index].percent,
                            linkTo(results.marks, pairs[index].first),
                            linkTo(results.marks, pairs[index].second));
    body += "</table>";
    return pairs.size() > mostPairs
               ? body + fmt::format("<p class=\"faint\">There are {} more pairs.</p>",
                                    pairs.size() - mostPairs)
               : body;
}

std::string studentsOf(const ClassResults& results) {
    std::string body = "<p class=\"faint\">Click a row for that student's feedback.</p>\n";
    for (std::size_t index = 0; index < results.marks.size(); ++index) {
        const Mark& mark = results.marks[index];
        const std::string& status = mark.result().status;
        std::string ticks;
        for (const TestResult& test : mark.result().tests)
            ticks += fmt::format(R"(<span class="{}" title="{}">{}</span>)",
                                 test.passed ? "good" : "bad", markupText(test.name),
                                 test.passed ? "●" : "○");
        body += fmt::format(
            "<details id=\"student{}\"><summary><span>{}</span><b>{:g}</b><span>{}</span><span "
            "class=\"warn\">{}{}</span></summary><pre>{}</pre></details>\n",
            index, markupText(mark.student.name), mark.score(),
            status == "marked" ? ticks : "<span class=\"bad\">" + markupText(status) + "</span>",
            mark.doubts.empty() ? "" : "check ",
            mark.student.late ? "<span class=\"faint\">late</span>" : "",
            markupText(feedbackFor(results.assignment, mark)));
    }
    return body;
}

} // namespace

std::string reportHtml(const ClassResults& results) {
    const std::string title = markupText(results.assignment.title);
    return fmt::format(
               R"(<!DOCTYPE html><html lang="en"><meta charset="utf-8">)"
               R"(<meta name="viewport" content="width=device-width, initial-scale=1">)"
               R"(<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">)"
               "<title>{0}: marks</title><style>{1}</style>\n<h1>{0}</h1><p class=\"faint\">Marked "
               "by Popkit{2}</p>\n{3}\n",
               title, reportStyle,
               results.site == CourseSite::other
                   ? ""
                   : fmt::format(", from a {} download", nameOf(results.site)),
               figuresOf(results)) +
           section("check", "To check before you upload", doubtsOf(results)) +
           section("marks", "Marks", histogramOf(results)) +
           section("failures", "The tests that most failed", failuresOf(results)) +
           section("likeness", "Unusually alike", likenessOf(results)) +
           section("students", "Students", studentsOf(results)) + "</html>\n";
}

} // namespace pop

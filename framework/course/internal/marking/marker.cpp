#include "framework/course/internal/marking/marker.h"

#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/hash.h"
#include "framework/base/internal/limits.h"
#include "framework/base/log.h"

#include <fmt/format.h>

namespace pop {

namespace fs = std::filesystem;

Marker::Marker(const Bench& bench, fs::path records, std::size_t jobs)
    : _bench(bench), _records(std::move(records)), _jobs(jobs) {
    fs::create_directories(_records);
    if (!canContain())
        log("warning: bubblewrap does not work here, so a submission could change files outside "
            "its folder.");
    const Answer solution = findAnswer(
        bench.assignment, filesInFolder(bench.assignment.folder / "solution"), bench.scratch);
    Outcome outcome;
    markAll({&solution}, [&](std::size_t, const Outcome& its, const fs::path&) { outcome = its; });
    std::string problems =
        outcome.tests.empty() ? outcome.status + ", with no tests\n" + outcome.detail : "";
    for (const TestResult& test : outcome.tests)
        if (!test.passed) problems += describe(test);
    if (!problems.empty()) {
        fs::remove(recordOf(solution) + ".json");
        throw InputError(
            "The assignment's own solution does not get full marks, so nothing was graded:\n" +
            problems);
    }
    _scheme = outcome.tests;
}

std::string Marker::recordOf(const Answer& answer) const {
    Hash hash;
    hash.add(_bench.toolchain.version(), fmt::format("{}", _bench.limits.seconds),
             _bench.limits.megabytes, gradescopeReport(_scheme));
    for (const FileSet* files : {&_bench.assignment.starter, &_bench.assignment.tests,
                                 &answer.sources, &answer.supplied, &answer.spares}) {
        hash.add(files->size());
        for (const auto& [name, bytes] : *files) hash.add(name, bytes);
    }
    for (const auto& [name, stored] : answer.assets)
        hash.add(name, readFile(stored.string(), limits::sentFileMegabytes));
    return (_records / fmt::format("{:016x}", hash.value())).string();
}

std::size_t Marker::markAll(const std::vector<const Answer*>& answers, const Report& report) const {
    // Answers that are exactly alike share a record, and are built once.
    std::map<std::string, std::vector<std::size_t>> waiting;
    const auto announce = [&](const std::string& record, const Outcome& outcome) {
        const auto entry = waiting.extract(record);
        for (const std::size_t index : entry.mapped())
            report(index, outcome, outcome.picturedTest.empty() ? "" : record + ".png");
    };
    std::vector<std::string> queue;
    for (std::size_t index = 0; index < answers.size(); ++index) {
        const std::string record = recordOf(*answers[index]);
        waiting[record].push_back(index);
        const std::optional<Outcome> kept = readOutcome(record + ".json");
        if (kept && kept->doubts.empty())
            announce(record, *kept);
        else if (waiting[record].size() == 1)
            queue.push_back(record);
    }

    const auto mark = [&](const std::string& record) {
        const Answer& answer = *answers[waiting.at(record).front()];
        writeOutcome(record + ".json", attemptAnswer(_bench, answer, _scheme, record + ".png"));
        return 0;
    };
    const auto finish = [&](const std::string& record) {
        const std::optional<Outcome> outcome = readOutcome(record + ".json");
        if (!outcome) throw Error("cannot read " + record + ".json");
        announce(record, *outcome);
    };
    std::map<std::string, ChildProcess> running;
    for (std::size_t next = 0; next < queue.size() || !running.empty();) {
        for (; next < queue.size() && running.size() < _jobs; ++next) {
            if (canCopyProcess) {
                running.try_emplace(
                    queue[next], [&] { return mark(queue[next]); }, Limits{});
            } else {
                mark(queue[next]);
                finish(queue[next]);
            }
        }
        for (auto job = running.begin(); job != running.end();) {
            const std::optional<ProcessResult> result = job->second.poll(5);
            if (result && !result->succeeded())
                throw Error(result->output.empty()
                                ? "Marking has stopped, since one of its processes was killed."
                                : result->output);
            if (result) finish(job->first);
            job = result ? running.erase(job) : std::next(job);
        }
    }
    return queue.size();
}

} // namespace pop

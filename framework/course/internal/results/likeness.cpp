#include "framework/course/internal/results/likeness.h"

#include "framework/base/internal/files.h"
#include "framework/base/internal/system/process.h"
#include "framework/course/internal/sourcetext.h"

#include <algorithm>
#include <cstdio>
#include <set>
#include <sstream>

namespace pop {

namespace fs = std::filesystem;

namespace {

/// A line that is only brackets is kept, since the starter's are no different from anyone's.
std::string ownCodeOf(const Answer& answer, const std::set<std::string>& startersLines) {
    std::string code;
    for (const auto& [name, text] : answer.sources) {
        std::istringstream lines(codeOnly(text));
        for (std::string line; std::getline(lines, line);)
            if (const std::string bare = withoutSpaces(line);
                bare.size() < 3 || !startersLines.contains(bare))
                code += line + '\n';
    }
    return code;
}

} // namespace

std::optional<std::vector<AlikePair>> findAlikePairs(const Assignment& assignment,
                                                     const std::vector<Mark>& marks,
                                                     const fs::path& scratch) {
    constexpr std::size_t fewestMarks =
        60; // of punctuation; two shorter answers may be alike by chance
    std::set<std::string> startersLines;
    for (const auto& [name, text] : assignment.wanted) {
        std::istringstream lines(codeOnly(text));
        for (std::string line; std::getline(lines, line);)
            startersLines.insert(withoutSpaces(line));
    }
    // It compares each file with each other, in runs of at least 12 tokens, and gives those of 70%
    // or more.
    std::vector<std::string> command = {"sim_c++", "-p",   "-e",   "-s",         "-a",
                                        "-T",      "-r12", "-t70", "-opairs.txt"};
    FileSet files;
    for (std::size_t index = 0; index < marks.size(); ++index) {
        const std::string code = ownCodeOf(marks[index].answer, startersLines);
        const auto isMark = [](unsigned char letter) {
            return std::ispunct(letter) && letter != '_';
        };
        if (static_cast<std::size_t>(std::count_if(code.begin(), code.end(), isMark)) < fewestMarks)
            continue;
        files[std::to_string(index)] = code;
        command.push_back(std::to_string(index));
    }
    if (files.size() < 2) return std::vector<AlikePair>();
    const TemporaryFolder folder(scratch);
    writeFolder(folder.path, files);
    if (!runProgram(command, {300, 0}, folder.path.string()).succeeded()) return std::nullopt;

    // Each line is as in "3 consists for 87 % of 12 material". A pair is kept the way that it is
    // more alike.
    std::vector<AlikePair> pairs;
    std::istringstream lines(readFile((folder.path / "pairs.txt").string(), 256));
    for (std::string line, word; std::getline(lines, line);) {
        AlikePair pair{};
        if (std::istringstream(line) >> pair.first >> word >> word >> pair.percent >> word >>
            word >> pair.second)
            pairs.push_back(pair);
    }
    std::stable_sort(pairs.begin(), pairs.end(),
                     [](const AlikePair& a, const AlikePair& b) { return a.percent > b.percent; });
    std::set<std::pair<std::size_t, std::size_t>> seen;
    std::erase_if(pairs, [&](const AlikePair& pair) {
        return !seen.insert(std::minmax(pair.first, pair.second)).second;
    });

    // Code that many share is likely to be from the lecture, so those who share with few come
    // first.
    std::map<std::size_t, int> partnerCounts;
    for (const AlikePair& pair : pairs)
        for (const std::size_t student : {pair.first, pair.second}) ++partnerCounts[student];
    std::stable_partition(pairs.begin(), pairs.end(), [&](const AlikePair& pair) {
        return std::max(partnerCounts[pair.first], partnerCounts[pair.second]) <= 3;
    });
    return pairs;
}

} // namespace pop

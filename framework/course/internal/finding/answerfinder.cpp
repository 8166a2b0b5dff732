#include "framework/course/internal/finding/answerfinder.h"

#include "framework/base/internal/files.h"
#include "framework/course/internal/sourcetext.h"

#include <algorithm>
#include <tuple>

namespace pop {

std::string AnswerFinder::freeNameFor(std::size_t index) const {
    std::string name =
        plainName(stemOf(pathOf(index))) + (isHeaderName(pathOf(index)) ? ".h" : ".cpp");
    const auto isTaken = [&] {
        return _wanted.contains(name) ||
               std::any_of(_nameByIndex.begin(), _nameByIndex.end(), [&](const auto& entry) {
                   return lowerCase(entry.second) == lowerCase(name);
               });
    };
    while (isTaken()) name.insert(0, "_");
    return name;
}

/// The source, with each include of a student's file changed to that file's name in the build.
std::string AnswerFinder::resolved(std::size_t index, FileSet& destination) {
    return withIncludesRenamed(_sent.sources[index].text, [&](const std::string& written) {
        return include(written, index, destination);
    });
}

std::string AnswerFinder::include(const std::string& written, std::size_t includer,
                                  FileSet& destination) {
    const std::string name = written.substr(written.find_last_of("\"</\\") + 1);
    for (const auto& [wanted, text] : _wanted)
        if (lowerCase(name) == lowerCase(wanted)) return wanted;
    if (written.starts_with('<') || name.starts_with("popkit") || !isSourceName(name)) return "";

    const auto rank = [&](std::size_t index) {
        return std::tuple(_sent.sources[index].file.attempt,
                          sharedFolderCount(pathOf(index), pathOf(includer)));
    };
    std::optional<std::size_t> best;
    for (std::size_t index = 0; index < _sent.sources.size(); ++index) {
        if (coreNameOf(pathOf(index)) != coreNameOf(name) ||
            isHeaderName(pathOf(index)) != isHeaderName(name))
            continue;
        if (!best || rank(index) > rank(*best) ||
            (rank(index) == rank(*best) &&
             isNewer(_sent.sources[index].file, _sent.sources[*best].file, name)))
            best = index;
    }
    if (!best) return "";
    if (!_nameByIndex.contains(*best)) {
        // Its name ends in ".h" whatever it is, so that it is not also compiled by itself.
        const std::string own = freeNameFor(*best) + (isHeaderName(name) ? "" : ".h");
        _nameByIndex[*best] = own;
        destination[own] = resolved(*best, destination);
    }
    return _nameByIndex[*best];
}

void AnswerFinder::addSpares() {
    constexpr std::size_t mostSpares = 40;
    std::vector<std::size_t> others;
    for (std::size_t index = 0; index < _sent.sources.size(); ++index)
        if (!_nameByIndex.contains(index) && !isHeaderName(pathOf(index))) others.push_back(index);
    const auto rank = [&](std::size_t index) {
        return std::pair(nearnessOf(_sent.sources[index].file), _sent.sources[index].file.time);
    };
    std::stable_sort(others.begin(), others.end(),
                     [&](auto a, auto b) { return rank(a) > rank(b); });
    std::map<std::string, std::size_t> firstByName;
    for (const std::size_t index : others) {
        const auto [first, isNew] = firstByName.emplace(coreNameOf(pathOf(index)), index);
        if (isMainOrTest(_sent.sources[index].text)) {
            _notes[index] = "it has a main, or tests of its own";
        } else if (!isNew) {
            _notes[index] = "it is another version of " + pathOf(first->second);
        } else if (firstByName.size() > mostSpares) {
            _notes[index] = "there are too many other files";
        } else if (!_nameByIndex.contains(index)) {
            const std::string name = freeNameFor(index);
            _nameByIndex[index] = name;
            _answer.spares[name] = resolved(index, _answer.spares);
        }
    }
}

void AnswerFinder::addAssets() {
    std::stable_sort(_sent.assets.begin(), _sent.assets.end(),
                     [&](const SentFile& a, const SentFile& b) {
                         return std::pair(nearnessOf(a), a.time) > std::pair(nearnessOf(b), b.time);
                     });
    for (const SentFile& file : _sent.assets) {
        const std::string name = assetNameOf(file.path);
        const bool isNew = _answer.assets.emplace(name, file.stored).second;
        _answer.notes.push_back(
            {file.path, isNew ? "assets/" + name : "", isNew ? "" : "another has its name"});
    }
}

} // namespace pop

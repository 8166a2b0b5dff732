#include "framework/course/internal/finding/answer.h"

#include "framework/course/internal/finding/answerfinder.h"
#include "framework/course/internal/finding/candidates.h"
#include "framework/course/internal/sourcetext.h"

#include <algorithm>
#include <fmt/format.h>

namespace pop {

namespace fs = std::filesystem;

Answer AnswerFinder::find() {
    // The .cpp files come first, since a header belongs with the .cpp that it is nearest to.
    for (const bool headers : {false, true})
        for (const auto& [name, text] : _wanted)
            if (isHeaderName(name) == headers) chooseVersionOf(name, text);
    if (_answer.found && _answer.sources.empty())
        _answer.doubts.emplace_back("Only the starter's own files were found, unchanged.");
    for (const auto& [index, name] : std::map(_nameByIndex))
        if (_answer.sources.contains(name) && _notes[index].empty())
            _answer.sources[name] = resolved(index, _answer.sources);
    for (auto& [name, text] : _answer.supplied)
        text = withIncludesRenamed(text, [&](const std::string& include) {
            const std::string file = fileNameOf(include.substr(1));
            return _wanted.contains(file) ? file : "";
        });
    addSpares();
    addAssets();
    for (std::size_t index = 0; index < _notes.size(); ++index) {
        const bool used = _nameByIndex.contains(index) && _notes[index].empty();
        _answer.notes.push_back(
            {pathOf(index), used ? _nameByIndex[index] : "",
             used || !_notes[index].empty() ? _notes[index] : "nothing in the answer includes it"});
    }
    _answer.notes.insert(_answer.notes.end(), _sent.leftOut.begin(), _sent.leftOut.end());
    _answer.doubts.insert(_answer.doubts.end(), _sent.problems.begin(), _sent.problems.end());
    return std::move(_answer);
}

const std::string& AnswerFinder::starterLike(const std::string& name,
                                             const std::string& text) const {
    const bool isEarlier =
        _earlier.contains(name) && withoutSpaces(_earlier.at(name)) == withoutSpaces(text);
    return (isEarlier ? _earlier : _wanted).at(name);
}

// An answer uses the names that its own handout declared, so the version with more of them wins.
const std::string& AnswerFinder::starterToSupply(const std::string& name) const {
    if (!_earlier.contains(name)) return _wanted.at(name);
    std::set<std::string> used;
    for (const SentSource& source : _sent.sources)
        if (!isMainOrTest(source.text)) used.merge(wordsIn(source.text));
    const auto countUsed = [&](const FileSet& version) {
        const std::set<std::string> words = wordsIn(version.at(name));
        return std::count_if(words.begin(), words.end(),
                             [&](const std::string& word) { return used.contains(word); });
    };
    return (countUsed(_earlier) > countUsed(_wanted) ? _earlier : _wanted).at(name);
}

void AnswerFinder::chooseVersionOf(const std::string& name, const std::string& starterText) {
    const auto textOf = [&](std::size_t index) { return withoutSpaces(_sent.sources[index].text); };
    const auto isChanged = [&](std::size_t index) {
        return textOf(index) != withoutSpaces(starterLike(name, _sent.sources[index].text));
    };
    const auto isBetter = [&](std::size_t first, std::size_t second) {
        const SentFile& a = _sent.sources[first].file;
        const SentFile& b = _sent.sources[second].file;
        // An unchanged header may be right beside the answer. An unchanged .cpp never beats
        // another.
        if (!isHeaderName(name) && isChanged(first) != isChanged(second)) return isChanged(first);
        if (nearnessOf(a) != nearnessOf(b)) return nearnessOf(a) > nearnessOf(b);
        return isChanged(first) != isChanged(second) ? isChanged(first) : isNewer(a, b, name);
    };
    std::vector<std::size_t> versions;
    for (std::size_t index = 0; index < _sent.sources.size(); ++index)
        if (!_nameByIndex.contains(index) && isVersionOf(_sent.sources[index], name, starterText))
            versions.push_back(index);
    if (versions.empty()) {
        _answer.supplied[name] = starterToSupply(name);
        return;
    }
    std::size_t best = versions.front();
    for (const std::size_t index : versions)
        if (isBetter(index, best)) best = index;

    _answer.found = true;
    (isChanged(best) ? _answer.sources : _answer.supplied)[name] =
        starterLike(name, _sent.sources[best].text);
    if (!_anchor && isChanged(best)) _anchor = _sent.sources[best].file;
    for (const std::size_t index : versions) {
        _nameByIndex[index] = name;
        if (index == best) continue;
        _notes[index] = textOf(index) == textOf(best) ? "it is the same as " + pathOf(best)
                        : !isChanged(index)           ? "it is the starter's, unchanged"
                                                      : pathOf(best) + " was marked instead";
        if (textOf(index) != textOf(best) && isChanged(index))
            _answer.doubts.push_back(fmt::format(
                "There is more than one {}: {} was marked, as the newer, and not {}.", name,
                describe(_sent.sources[best].file), describe(_sent.sources[index].file)));
    }
}

Answer findAnswer(const Assignment& assignment, const std::vector<SentFile>& files,
                  const fs::path& scratch) {
    return AnswerFinder(assignment, gather(files, scratch)).find();
}

} // namespace pop

// The work behind findAnswer.
#pragma once

#include "framework/course/internal/finding/gathering.h"

namespace pop {

class AnswerFinder {
public:
    AnswerFinder(const Assignment& assignment, Gathered sent)
        : _wanted(assignment.wanted), _earlier(assignment.earlier), _sent(std::move(sent)),
          _notes(_sent.sources.size()) {}

    Answer find();

private:
    const std::string& pathOf(std::size_t index) const { return _sent.sources[index].file.path; }
    /// The more folders it shares with the first file that was chosen, the greater.
    std::pair<bool, int> nearnessOf(const SentFile& file) const {
        if (!_anchor) return {};
        return {file.attempt == _anchor->attempt, sharedFolderCount(file.path, _anchor->path)};
    }

    void chooseVersionOf(const std::string& name, const std::string& starterText);
    /// The starter's file of this name, or its earlier version if that is what this text is.
    const std::string& starterLike(const std::string& name, const std::string& text) const;
    /// The starter's file of this name, or its earlier version if the answer was written for that.
    const std::string& starterToSupply(const std::string& name) const;

    // What the chosen files need, in answerfinder.cpp.
    std::string resolved(std::size_t index, FileSet& destination);
    std::string include(const std::string& written, std::size_t includer, FileSet& destination);
    std::string freeNameFor(std::size_t index) const;
    void addSpares();
    void addAssets();

    const FileSet& _wanted;
    const FileSet& _earlier;
    Gathered _sent;
    std::vector<std::string> _notes;                 ///< why each source was left out
    std::map<std::size_t, std::string> _nameByIndex; ///< what each source stands for in the build
    std::optional<SentFile> _anchor;
    Answer _answer;
};

} // namespace pop

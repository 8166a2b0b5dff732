#include "framework/media/text/paragraph.h"

#include "framework/media/text/direction.h"
#include "framework/media/text/fontchoice.h"
#include "framework/media/text/letters.h"

#include <algorithm>

namespace pop {

namespace {

class Paragraph {
public:
    Paragraph(TextLayout& layout, std::u32string_view text)
        : _layout(layout), _text(text), _fonts(chooseFonts(text, *layout.font)),
          _levels(directionLevels(text)), _advances(text.size()) {}

    /// Lays out the letters from `first` up to `end`, and notes how wide each one is.
    TextLayout::Line line(std::size_t first, std::size_t end);
    /// Where the line that starts at `first` should end. Call `line` on the whole text before this.
    std::size_t endOfLine(std::size_t first, float wrapWidth) const;

private:
    /// Letters that share a font, a script and a direction, and so can be shaped together.
    struct Run {
        std::size_t first;
        std::size_t count;
    };
    std::vector<Run> runsIn(std::size_t first, std::size_t end) const;

    TextLayout& _layout;
    std::u32string_view _text;
    std::vector<const Font*> _fonts;
    std::vector<int> _levels;
    std::vector<float> _advances;
};

std::vector<Paragraph::Run> Paragraph::runsIn(std::size_t first, std::size_t end) const {
    std::vector<Run> runs;
    std::uint32_t latestScript = 0;
    for (std::size_t index = first; index < end; ++index) {
        const std::uint32_t script = scriptOf(_text[index]);
        const bool scriptChanges = script != 0 && latestScript != 0 && script != latestScript;
        if (index == first || scriptChanges || _fonts[index] != _fonts[index - 1] ||
            _levels[index] != _levels[index - 1])
            runs.push_back({index, 0});
        ++runs.back().count;
        if (script != 0) latestScript = script;
    }
    return runs;
}

TextLayout::Line Paragraph::line(std::size_t first, std::size_t end) {
    const std::vector<Run> runs = runsIn(first, end);
    std::vector<int> levels(runs.size());
    std::transform(runs.begin(), runs.end(), levels.begin(),
                   [&](const Run& run) { return _levels[run.first]; });
    std::fill(_advances.begin() + first, _advances.begin() + end, 0.0f);

    TextLayout::Line result;
    const float em = _layout.em();
    for (const std::size_t index : leftToRightOrder(levels)) {
        const Run& run = runs[index];
        const Font& font = *_fonts[run.first];
        for (const ShapedGlyph& glyph :
             font.shape(_text, run.first, run.count, levels[index] == 1)) {
            result.glyphs.push_back(
                {&font, glyph.index, result.width + em * glyph.offsetX, -em * glyph.offsetY});
            result.width += em * glyph.advance;
            _advances[glyph.letter] += em * glyph.advance;
            if (glyph.index == 0) _layout.missingLetter = _text[glyph.letter];
        }
    }
    return result;
}

std::size_t Paragraph::endOfLine(std::size_t first, float wrapWidth) const {
    constexpr float slack = 0.001f; // so that text fits the width that textWidth gave for it
    std::size_t lastBreak = first;
    float width = _advances[first];
    for (std::size_t index = first + 1; index < _text.size(); ++index) {
        if (mayBreakBetween(_text[index - 1], _text[index])) lastBreak = index;
        width += _advances[index];
        const bool takesRoom = _text[index] != ' ' && _advances[index] > 0;
        // A word that is wider than the whole line is broken where it runs out of room.
        if (takesRoom && width > wrapWidth + slack) return lastBreak > first ? lastBreak : index;
    }
    return _text.size();
}

} // namespace

void addParagraph(TextLayout& layout, std::u32string_view text, float wrapWidth) {
    Paragraph paragraph(layout, text);
    TextLayout::Line whole = paragraph.line(0, text.size());
    if (wrapWidth == 0 || whole.width <= wrapWidth) return layout.lines.push_back(std::move(whole));
    for (std::size_t first = 0; first < text.size();) {
        const std::size_t next = paragraph.endOfLine(first, wrapWidth);
        std::size_t end = next;
        while (end > first && text[end - 1] == ' ') --end;
        layout.lines.push_back(paragraph.line(first, end));
        first = next;
    }
}

} // namespace pop

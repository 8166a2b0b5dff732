// One font file, read with HarfBuzz. Lengths are in ems, with y up from the baseline.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

struct hb_blob_t;
struct hb_font_t;

namespace pop {

/// The bytes of the TrueType file that the build embeds.
std::span<const unsigned char> builtInFont();

/// One shape of a font, which may stand for several letters or for a part of one.
struct ShapedGlyph {
    unsigned index;     ///< in the font; 0 if the font lacks the letter
    std::size_t letter; ///< the position in the text of the first letter that it stands for
    float advance;
    float offsetX;
    float offsetY;
};

class Font {
public:
    static const std::shared_ptr<const Font>& builtIn();
    /// Of a collection, it takes the first font. A file that cannot be used is an InputError.
    static Font fromBytes(std::string_view bytes, const std::string& name);
    /// The same, but the file is mapped and not read, so a large one costs little.
    static Font fromSystemFile(const std::string& path);

    bool has(char32_t letter) const;
    float ascent() const { return _ascent; }
    float lineHeight() const { return _lineHeight; }
    /// It differs for each font that the program has ever loaded.
    std::uint64_t id() const { return _id; }
    hb_font_t* handle() const { return _handle.get(); }
    float unitsPerEm() const { return _unitsPerEm; }

    /// The glyphs for `count` letters of one script, from left to right. The letters round them
    /// decide how joined scripts join.
    std::vector<ShapedGlyph> shape(std::u32string_view text, std::size_t first, std::size_t count,
                                   bool rightToLeft) const;

private:
    /// Takes over the blob.
    Font(hb_blob_t* blob, const std::string& name);

    std::shared_ptr<hb_font_t> _handle;
    std::uint64_t _id;
    float _unitsPerEm;
    float _ascent;
    float _lineHeight;
};

} // namespace pop

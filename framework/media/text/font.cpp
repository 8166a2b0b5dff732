#include "framework/media/text/font.h"

#include "framework/base/error.h"

#include <hb.h>

extern "C" const unsigned char popkitFont[];
extern "C" const int popkitFontSize;

namespace pop {

namespace {

constexpr float missingGlyphAdvance = 0.7f;

/// False for a font of only bitmaps, and for one that is cut short before a table that it needs.
bool hasNeededTables(hb_face_t* face) {
    const auto has = [face](const char* tag) {
        const std::unique_ptr<hb_blob_t, void (*)(hb_blob_t*)> table(
            hb_face_reference_table(face, hb_tag_from_string(tag, 4)), hb_blob_destroy);
        return hb_blob_get_length(table.get()) > 0;
    };
    return has("cmap") && has("hmtx") &&
           ((has("glyf") && has("loca")) || has("CFF ") || has("CFF2"));
}

} // namespace

std::span<const unsigned char> builtInFont() {
    return {popkitFont, static_cast<std::size_t>(popkitFontSize)};
}

const std::shared_ptr<const Font>& Font::builtIn() {
    static const auto font = std::make_shared<const Font>(
        Font(hb_blob_create(reinterpret_cast<const char*>(popkitFont), popkitFontSize,
                            HB_MEMORY_MODE_READONLY, nullptr, nullptr),
             "POPKIT_FONT"));
    return font;
}

Font Font::fromBytes(std::string_view bytes, const std::string& name) {
    return {hb_blob_create(bytes.data(), static_cast<unsigned>(bytes.size()),
                           HB_MEMORY_MODE_DUPLICATE, nullptr, nullptr),
            name};
}

Font Font::fromSystemFile(const std::string& path) {
    return {hb_blob_create_from_file(path.c_str()), path};
}

Font::Font(hb_blob_t* blob, const std::string& name) {
    static std::uint64_t lastId = 0;
    _id = ++lastId;
    const std::unique_ptr<hb_blob_t, void (*)(hb_blob_t*)> file(blob, hb_blob_destroy);
    const std::unique_ptr<hb_face_t, void (*)(hb_face_t*)> face(hb_face_create(blob, 0),
                                                                hb_face_destroy);
    _handle.reset(hb_font_create(face.get()), hb_font_destroy);
    _unitsPerEm = static_cast<float>(hb_face_get_upem(face.get()));
    hb_font_extents_t extents{};
    const bool hasExtents = hb_font_get_h_extents(handle(), &extents);
    _ascent = extents.ascender / _unitsPerEm;
    _lineHeight = (extents.ascender - extents.descender) / _unitsPerEm;
    if (!hasExtents || _lineHeight <= 0 || hb_face_get_glyph_count(face.get()) == 0 ||
        !hasNeededTables(face.get()))
        throw InputError("\"" + name +
                         "\" is damaged, or is not a .ttf or .otf font with outlines");
}

bool Font::has(char32_t letter) const {
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(handle(), letter, &glyph) && glyph != 0;
}

std::vector<ShapedGlyph> Font::shape(std::u32string_view text, std::size_t first, std::size_t count,
                                     bool rightToLeft) const {
    const std::unique_ptr<hb_buffer_t, void (*)(hb_buffer_t*)> buffer(hb_buffer_create(),
                                                                      hb_buffer_destroy);
    hb_buffer_add_utf32(buffer.get(), reinterpret_cast<const std::uint32_t*>(text.data()),
                        static_cast<int>(text.size()), static_cast<unsigned>(first),
                        static_cast<int>(count));
    hb_buffer_set_direction(buffer.get(), rightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    // With no language given, HarfBuzz would take the machine's, and widths could vary with it.
    hb_buffer_set_language(buffer.get(), hb_language_from_string("und", -1));
    hb_buffer_guess_segment_properties(buffer.get());
    hb_shape(handle(), buffer.get(), nullptr, 0);

    unsigned length = 0;
    const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer.get(), &length);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
    std::vector<ShapedGlyph> glyphs;
    for (unsigned index = 0; index < length; ++index) {
        const hb_glyph_position_t& place = places[index];
        if (infos[index].codepoint == 0)
            glyphs.push_back({0, infos[index].cluster, missingGlyphAdvance, 0, 0});
        else
            glyphs.push_back({infos[index].codepoint, infos[index].cluster,
                              place.x_advance / _unitsPerEm, place.x_offset / _unitsPerEm,
                              place.y_offset / _unitsPerEm});
    }
    return glyphs;
}

} // namespace pop

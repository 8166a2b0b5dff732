// HarfBuzz reads a glyph's outline, since it checks a font as it goes, and stb_truetype fills it.
#include "framework/media/text/glyphpicture.h"

#include <algorithm>
#include <cmath>
#include <hb.h>

// This copy of the library is private, since Dear ImGui or a game may have another.
#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

namespace pop {

namespace {

/// A glyph's outline in stb_truetype's form, whose coordinates are 16-bit whole numbers.
class GlyphOutline {
public:
    static constexpr float unitsPerEm = 4096;

    explicit GlyphOutline(float fontUnitsPerEm) : _scale(unitsPerEm / fontUnitsPerEm) {}

    /// A curve's control points follow its end. Those that are not used repeat the end.
    void add(unsigned char type, float x, float y, float x1, float y1, float x2, float y2) {
        vertices.push_back(
            {takeX(x), takeY(y), takeX(x1), takeY(y1), takeX(x2), takeY(y2), type, 0});
    }
    void add(unsigned char type, float x, float y) { add(type, x, y, x, y, x, y); }

    std::vector<stbtt_vertex> vertices;
    float left = largest;
    float right = -largest;
    float bottom = largest;
    float top = -largest;

private:
    static constexpr float largest = 4 * unitsPerEm;

    short take(float value, float& low, float& high) const {
        const float scaled = std::fmax(-largest, std::fmin(std::round(value * _scale), largest));
        low = std::min(low, scaled);
        high = std::max(high, scaled);
        return static_cast<short>(scaled);
    }
    short takeX(float x) { return take(x, left, right); }
    short takeY(float y) { return take(y, bottom, top); }

    float _scale;
};

template <unsigned char type>
void addStraight(hb_draw_funcs_t*, void* outline, hb_draw_state_t*, float x, float y, void*) {
    static_cast<GlyphOutline*>(outline)->add(type, x, y);
}

void addQuadratic(hb_draw_funcs_t*, void* outline, hb_draw_state_t*, float x1, float y1, float x,
                  float y, void*) {
    static_cast<GlyphOutline*>(outline)->add(STBTT_vcurve, x, y, x1, y1, x, y);
}

void addCubic(hb_draw_funcs_t*, void* outline, hb_draw_state_t*, float x1, float y1, float x2,
              float y2, float x, float y, void*) {
    static_cast<GlyphOutline*>(outline)->add(STBTT_vcubic, x, y, x1, y1, x2, y2);
}

GlyphOutline outlineOfGlyph(const Font& font, unsigned glyph) {
    const std::unique_ptr<hb_draw_funcs_t, void (*)(hb_draw_funcs_t*)> pen(hb_draw_funcs_create(),
                                                                           hb_draw_funcs_destroy);
    hb_draw_funcs_set_move_to_func(pen.get(), addStraight<STBTT_vmove>, nullptr, nullptr);
    hb_draw_funcs_set_line_to_func(pen.get(), addStraight<STBTT_vline>, nullptr, nullptr);
    hb_draw_funcs_set_quadratic_to_func(pen.get(), addQuadratic, nullptr, nullptr);
    hb_draw_funcs_set_cubic_to_func(pen.get(), addCubic, nullptr, nullptr);
    GlyphOutline outline(font.unitsPerEm());
#if HB_VERSION_ATLEAST(7, 0, 0)
    hb_font_draw_glyph(font.handle(), glyph, pen.get(), &outline);
#else
    hb_font_get_glyph_shape(font.handle(), glyph, pen.get(), &outline);
#endif
    return outline;
}

/// A font's own glyph 0 is often blank, so it is not used.
GlyphOutline outlineOfEmptyBox() {
    GlyphOutline outline(1);
    const auto addRectangle = [&](float fromX, float toX, float bottom, float top) {
        outline.add(STBTT_vmove, fromX, bottom);
        outline.add(STBTT_vline, toX, bottom);
        outline.add(STBTT_vline, toX, top);
        outline.add(STBTT_vline, fromX, top);
        outline.add(STBTT_vline, fromX, bottom);
    };
    addRectangle(0.1f, 0.6f, 0, 0.7f);
    addRectangle(0.54f, 0.16f, 0.06f, 0.64f); // going round the other way makes it a hole
    return outline;
}

} // namespace

GlyphPicture drawGlyph(const Font& font, unsigned glyph, float pixelsPerEm) {
    GlyphOutline outline = glyph == 0 ? outlineOfEmptyBox() : outlineOfGlyph(font, glyph);
    if (outline.vertices.empty()) return {};
    const float scale = pixelsPerEm / GlyphOutline::unitsPerEm;
    GlyphPicture picture;
    picture.left = static_cast<int>(std::floor(scale * outline.left)) - 1;
    picture.top = static_cast<int>(std::floor(-scale * outline.top)) - 1;
    picture.width = static_cast<int>(std::ceil(scale * outline.right)) + 1 - picture.left;
    picture.height = static_cast<int>(std::ceil(-scale * outline.bottom)) + 1 - picture.top;
    picture.coverage.resize(static_cast<std::size_t>(picture.width) * picture.height);

    constexpr float flatness = 0.35f; // the most, in pixels, that a curve's chords stray from it
    stbtt__bitmap target{picture.width, picture.height, picture.width, picture.coverage.data()};
    stbtt_Rasterize(&target, flatness, outline.vertices.data(),
                    static_cast<int>(outline.vertices.size()), scale, scale, 0, 0, picture.left,
                    picture.top, 1, nullptr);
    return picture;
}

} // namespace pop

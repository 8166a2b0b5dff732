#include "framework/levels/internal/drawing/plainlook.h"

namespace pop {

namespace {

constexpr COLORREF plainRock = RGB(30, 36, 88);
constexpr COLORREF plainRim = RGB(104, 132, 255);

enum class Side : std::uint8_t { top, bottom, left, right };

/// Beyond the map's edge, there is nothing.
Tile typedTileAt(const MapData& map, int column, int row) {
    const bool inside = column >= 0 && column < map.columns && row >= 0 && row < map.rows;
    return inside ? map.layers[0].tiles[map.indexOf({column, row})] : 0;
}

bool fillsSide(Tile tile, Side side) {
    if (tile == '/') return side == Side::bottom || side == Side::right;
    if (tile == '\\') return side == Side::bottom || side == Side::left;
    return tile == '#';
}

/// Calls `add(first, end)` for each unbroken run of the numbers that pass the test.
template <class Test, class Add> void forEachRun(int first, int last, Test test, Add add) {
    for (int start = first; start <= last; ++start) {
        int end = start;
        while (end <= last && test(end)) ++end;
        if (end > start) add(static_cast<Real>(start), static_cast<Real>(end));
        start = end;
    }
}

void addPolygon(Mesh& mesh, const Outline& corners) {
    for (std::size_t index = 2; index < corners.size(); ++index)
        for (const cVector& corner : {corners[0], corners[index - 1], corners[index]})
            mesh.triangles.push_back({corner, cVector::ZAXIS, Rgba()});
}

Mesh plainFloor(const MapData& /*map*/, const CellRange& range) {
    const cVector first(static_cast<Real>(range.first.x), static_cast<Real>(range.first.y));
    const cVector end(range.last.x + 1.0f, range.last.y + 1.0f);
    Mesh mesh;
    addPolygon(mesh, {first, {end.x(), first.y()}, end, {first.x(), end.y()}});
    return mesh;
}

Mesh plainGrid(const MapData& /*map*/, const CellRange& range) {
    Mesh mesh;
    for (int column = range.first.x; column <= range.last.x + 1; ++column)
        mesh.edges.push_back({cVector(column, range.first.y), cVector(column, range.last.y + 1)});
    for (int row = range.first.y; row <= range.last.y + 1; ++row)
        mesh.edges.push_back({cVector(range.first.x, row), cVector(range.last.x + 1, row)});
    return mesh;
}

// Only a face that is exposed has a rim, and a long one is a single line, so no joints show.
Mesh plainWalls(const MapData& map, const CellRange& range) {
    Mesh mesh;
    const auto at = [&](int column, int row) { return typedTileAt(map, column, row); };
    for (int row = range.first.y; row <= range.last.y + 1; ++row) {
        const auto y = static_cast<Real>(row);
        forEachRun(
            range.first.x, range.last.x,
            [&](int x) {
                return fillsSide(at(x, row - 1), Side::bottom) != fillsSide(at(x, row), Side::top);
            },
            [&](Real from, Real to) {
                mesh.edges.push_back({cVector(from, y), cVector(to, y)});
            });
        forEachRun(
            range.first.x, range.last.x, [&](int x) { return at(x, row) == '#'; },
            [&](Real from, Real to) {
                addPolygon(mesh, {{from, y}, {to, y}, {to, y + 1}, {from, y + 1}});
            });
    }
    for (int column = range.first.x; column <= range.last.x + 1; ++column) {
        const auto x = static_cast<Real>(column);
        forEachRun(
            range.first.y, range.last.y,
            [&](int y) {
                return fillsSide(at(column - 1, y), Side::right) !=
                       fillsSide(at(column, y), Side::left);
            },
            [&](Real from, Real to) {
                mesh.edges.push_back({cVector(x, from), cVector(x, to)});
            });
        for (int row = range.first.y; row <= range.last.y; ++row) {
            const Tile tile = at(column, row);
            if (tile != '/' && tile != '\\') continue;
            const cVector foot(tile == '/' ? x : x + 1, row + 1.0f);
            const cVector peak(tile == '/' ? x + 1 : x, static_cast<Real>(row));
            addPolygon(mesh, {foot, peak, {peak.x(), foot.y()}});
            mesh.edges.push_back({foot, peak});
        }
    }
    return mesh;
}

Mesh plainLedges(const MapData& map, const CellRange& range) {
    constexpr Real depth = 0.2f;
    Mesh mesh;
    for (int row = range.first.y; row <= range.last.y; ++row) {
        const auto y = static_cast<Real>(row);
        forEachRun(
            range.first.x, range.last.x, [&](int x) { return typedTileAt(map, x, row) == '-'; },
            [&](Real from, Real to) {
                addPolygon(
                    mesh, {{from, y}, {to, y}, {to - depth, y + depth}, {from + depth, y + depth}});
                mesh.edges.push_back({cVector(from, y), cVector(to, y)});
            });
    }
    return mesh;
}

} // namespace

const std::vector<PlainPart>& plainParts() {
    static const std::vector<PlainPart> parts = {
        {plainFloor, Rgba::of(palette::night, 0.55f), Rgba::of(palette::night, 0), 0},
        {plainGrid, Rgba::of(palette::indigo, 0), Rgba::of(palette::indigo, 0.12f), 0},
        {plainLedges, Rgba::of(mixColors(palette::dusk, palette::mint, 0.3f)),
         Rgba::of(palette::mint), 0.8f},
        {plainWalls, Rgba::of(plainRock), Rgba::of(plainRim), 0.8f}};
    return parts;
}

Rgba plainColorOf(Tile tile) {
    if (tile == '-') return Rgba::of(palette::mint, 0.6f);
    return fillsSide(tile, Side::bottom) ? Rgba::of(palette::indigo)
                                         : Rgba::of(palette::night, 0.55f);
}

} // namespace pop

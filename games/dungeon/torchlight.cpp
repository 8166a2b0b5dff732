#include "games/dungeon/torchlight.h"

namespace {

constexpr int patchesPerTile = 4; ///< The darkness is drawn in square patches.
constexpr Real shades = 24;       ///< how many steps there are from light to dark
constexpr Real deepestDark = 0.84f;

/// How bright the centre of each cell in a rectangle of the map is. 0 is dark, and 1 is fully lit.
class LightGrid {
public:
    LightGrid(const cVector& firstCenter, int columns, int rows)
        : _corner(firstCenter), _columns(columns), _rows(rows),
          _cells(static_cast<std::size_t>(columns) * rows) {}

    void shine(const cVector& source, const DungeonLight& light, const pop::TileMap& map) {
        for (int row = 0; row < _rows; ++row) {
            for (int column = 0; column < _columns; ++column) {
                const cVector center = placeOf(Real(column), Real(row));
                const Real strength = 1 - source.distanceTo(center) / light.radius;
                if (strength > 0 && (!light.castsShadows || reaches(source, center, map)))
                    _cells[row * _columns + column] += 1.35f * strength;
            }
        }
    }

    /// Patches that are side by side and equally dark are drawn as one rectangle.
    void drawDarkness(cGraphics* pgraphics) const {
        cColorStyle style(TRUE, FALSE, RGB(10, 8, 30));
        const Real size = 1.0f / patchesPerTile;
        const Real end = Real(_columns - 1);
        for (int line = 0; line < (_rows - 1) * patchesPerTile; ++line) {
            const Real y = size * Real(line);
            Real x = 0;
            while (x < end) {
                const Real start = x;
                const Real darkness = darknessAt(x + size / 2, y + size / 2);
                while (x < end && darknessAt(x + size / 2, y + size / 2) == darkness) x += size;
                style.setAlpha(darkness);
                if (darkness > 0)
                    pgraphics->drawXYrectangle(placeOf(start, y), placeOf(x, y + size), &style);
            }
        }
    }

private:
    cVector placeOf(Real x, Real y) const { return _corner + cVector(x, y); }

    /// Both ends may be in solid cells, as when a torch lights a wall. So the line is tested from
    /// just outside one cell to just outside the other.
    static bool reaches(const cVector& source, const cVector& center, const pop::TileMap& map) {
        const cVector way = center - source;
        const cVector rim(std::clamp(way.x(), -0.51f, 0.51f), std::clamp(way.y(), -0.51f, 0.51f));
        return way.magnitude() < 1.5f || map.isClearBetween(source + rim, center - rim);
    }

    /// Blends the four nearest cells.
    Real darknessAt(Real x, Real y) const {
        const int cell = int(y) * _columns + int(x);
        const Real across = x - std::floor(x);
        const auto along = [&](int first) {
            return (1 - across) * _cells[first] + across * _cells[first + 1];
        };
        const Real up = y - std::floor(y);
        const Real brightness = (1 - up) * along(cell) + up * along(cell + _columns);
        return deepestDark * std::round(shades * std::max(1 - brightness, 0.0f)) / shades;
    }

    cVector _corner; ///< the centre of the bottom left cell
    int _columns;
    int _rows;
    std::vector<Real> _cells;
};

} // namespace

void dungeon::drawTorchlight(cGraphics* pgraphics, const cGameDungeon& game) {
    if (pgraphics->is3D()) return;
    // The grid covers the view and a margin, and is lined up with the map's cells.
    const cVector eye = pgraphics->eyePosition();
    const cVector topLeft = pgraphics->pixelToVector(0, 0);
    const Real halfWidth = std::clamp(eye.x() - topLeft.x(), 0.0f, 40.0f) + 2;
    const Real halfHeight = std::clamp(topLeft.y() - eye.y(), 0.0f, 40.0f) + 2;
    const cVector origin = game.map().centerOf(0, 0);
    const cVector first = origin + cVector(std::round(eye.x() - halfWidth - origin.x()),
                                           std::round(eye.y() - halfHeight - origin.y()));
    LightGrid grid(first, pop::truncated(2 * halfWidth) + 2, pop::truncated(2 * halfHeight) + 2);

    for (const cCritterDungeonThing* pthing : game.pbiota()->all<cCritterDungeonThing>()) {
        const DungeonLight light = pthing->light();
        const cVector source = pthing->attitudeBetweenTicks(pgraphics->blend()).lastColumn();
        if (light.radius == 0 || std::abs(source.x() - eye.x()) > halfWidth + light.radius ||
            std::abs(source.y() - eye.y()) > halfHeight + light.radius)
            continue;
        grid.shine(source, light, game.map());
        pgraphics->drawglow(source, 0.6f * light.radius, light.color, light.glow);
    }
    grid.drawDarkness(pgraphics);
}

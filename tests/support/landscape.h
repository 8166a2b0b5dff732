// Scenery that a test or a benchmark builds for itself, as an OBJ file.
#pragma once

#include <popkit.h>

#include <fmt/format.h>
#include <functional>

namespace test {

/// All of it is given with +y up. Each face is counter-clockwise from its front.
class Landscape {
public:
    using Height = std::function<Real(Real x, Real z)>;

    Landscape& face(std::initializer_list<cVector> corners) {
        for (const cVector& corner : corners) addVertex(corner);
        _text += 'f';
        for (std::size_t back = corners.size(); back > 0; --back)
            _text += fmt::format(" {}", _vertices + 1 - back);
        _text += '\n';
        return *this;
    }
    /// A square of ground round the origin, of two triangles to a cell.
    Landscape& ground(Real side, int cells, const Height& height) {
        const std::size_t first = _vertices + 1;
        for (int row = 0; row <= cells; ++row)
            for (int column = 0; column <= cells; ++column) {
                const Real x = side * column / cells - side / 2;
                const Real z = side * row / cells - side / 2;
                addVertex({x, height(x, z), z});
            }
        for (std::size_t row = 0; row < std::size_t(cells); ++row)
            for (int column = 0; column < cells; ++column) {
                const std::size_t low = first + row * (cells + 1) + column;
                const std::size_t high = low + cells + 1;
                _text +=
                    fmt::format("f {0} {2} {3}\nf {0} {3} {1}\n", low, low + 1, high, high + 1);
            }
        return *this;
    }
    Landscape& floor(int cells = 1) {
        return ground(40, cells, [](Real /*x*/, Real /*z*/) { return 0; });
    }
    /// A surface that runs across all x, through these points of (z, y).
    Landscape& profile(const std::vector<cVector2>& points) {
        for (std::size_t index = 1; index < points.size(); ++index) {
            const cVector2& a = points[index - 1];
            const cVector2& b = points[index];
            face(
                {{-20, a.y(), a.x()}, {-20, b.y(), b.x()}, {20, b.y(), b.x()}, {20, a.y(), a.x()}});
        }
        return *this;
    }
    const std::string& text() const { return _text; }

private:
    void addVertex(const cVector& point) {
        _text += fmt::format("v {} {} {}\n", point.x(), point.y(), point.z());
        ++_vertices;
    }

    std::string _text;
    std::size_t _vertices = 0;
};

} // namespace test

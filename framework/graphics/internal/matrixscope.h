#pragma once

#include "framework/graphics/graphics.h"
#include <exception>
#include <utility>

namespace pop {

/// Put round a call of a student's drawing code. It restores the matrix, so that one object's
/// unbalanced pushes and pops cannot move another, and lets the complaint name the class.
class MatrixScope {
public:
    MatrixScope(cGraphics& graphics, const CObject& drawer)
        : _graphics(graphics), _matrix(graphics._matrix),
          _outerFloor(std::exchange(graphics._stackfloor, graphics._matrixstack.size())),
          _outerDrawer(std::exchange(graphics._drawer, &typeid(drawer))) {}
    ~MatrixScope() {
        if (_graphics._matrixstack.size() > _graphics._stackfloor &&
            std::uncaught_exceptions() == 0)
            _graphics.warnOfExtraPush();
        _graphics._matrixstack.resize(_graphics._stackfloor);
        _graphics._matrix = _matrix;
        _graphics._stackfloor = _outerFloor;
        _graphics._drawer = _outerDrawer;
    }
    MatrixScope(const MatrixScope&) = delete;
    MatrixScope& operator=(const MatrixScope&) = delete;

private:
    cGraphics& _graphics;
    cMatrix _matrix;
    std::size_t _outerFloor;
    const std::type_info* _outerDrawer;
};

} // namespace pop

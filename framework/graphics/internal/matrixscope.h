#pragma once

#include "framework/base/internal/activity.h"
#include "framework/graphics/graphics.h"
#include <exception>
#include <utility>

namespace pop {

/// Put round a call of a student's drawing code. It restores the matrix, so that one object's
/// unbalanced pushes and pops cannot move another, and lets any complaint name the class.
class MatrixScope {
public:
    MatrixScope(cGraphics& graphics, const CObject& drawer, const char* method)
        : _graphics(graphics), _matrix(graphics._matrix),
          _outerFloor(std::exchange(graphics._stackfloor, graphics._matrixstack.size())),
          _outerMethod(std::exchange(activity.method, {&typeid(drawer), method})) {}
    ~MatrixScope() {
        if (std::uncaught_exceptions() == 0) {
            if (_graphics._matrixstack.size() > _graphics._stackfloor) _graphics.warnOfExtraPush();
            activity.method = _outerMethod;
        }
        _graphics._matrixstack.resize(_graphics._stackfloor);
        _graphics._matrix = _matrix;
        _graphics._stackfloor = _outerFloor;
    }
    MatrixScope(const MatrixScope&) = delete;
    MatrixScope& operator=(const MatrixScope&) = delete;

private:
    cGraphics& _graphics;
    cMatrix _matrix;
    std::size_t _outerFloor;
    Activity::Method _outerMethod;
};

} // namespace pop

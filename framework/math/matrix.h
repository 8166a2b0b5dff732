// Affine transformations: where a thing is, which way it faces and how it is scaled.
#pragma once

#include "framework/math/spin.h"
#include "framework/math/vector.h"

#include <array>
#include <glm/mat4x4.hpp>

/// A 4x4 matrix that rotates, scales and moves points. Columns 0 to 2 are an object's own x, y and
/// z axes, which the book calls its tangent (ahead), normal (left) and binormal (up). Column 3 is
/// its position. `M * N` applies N first, and then M.
class cMatrix3 {
public:
    /// Makes the identity matrix, which changes nothing.
    cMatrix3() = default;
    /// Makes a matrix from its four columns: an object's own x, y and z axes, and its position.
    cMatrix3(const cVector& tangent, const cVector& normal, const cVector& binormal,
             const cVector& position)
        : _columns(glm::vec4(glm::vec3(tangent), 0), glm::vec4(glm::vec3(normal), 0),
                   glm::vec4(glm::vec3(binormal), 0), glm::vec4(glm::vec3(position), 1)) {}
    /// Makes a matrix from sixteen numbers, column by column: a0 to a3 are the first column.
    cMatrix3(Real a0, Real a1, Real a2, Real a3, Real b0, Real b1, Real b2, Real b3, Real c0,
             Real c1, Real c2, Real c3, Real d0, Real d1, Real d2, Real d3)
        : _columns(a0, a1, a2, a3, b0, b1, b2, b3, c0, c1, c2, c3, d0, d1, d2, d3) {}
    /// Converts from the GLM library's matrix type.
    cMatrix3(const glm::mat4& columns) : _columns(columns) {}
    /// Converts to the GLM library's matrix type.
    operator glm::mat4() const { return _columns; }

    /// Returns the identity matrix, which changes nothing.
    static cMatrix3 identityMatrix() { return {}; }
    /// Returns a rotation about the x axis, in radians. A positive angle turns +y toward +z.
    static cMatrix3 xRotation(Real angle) { return rotation({angle, cVector::XAXIS}); }
    /// Returns a rotation about the y axis, in radians. A positive angle turns +z toward +x.
    static cMatrix3 yRotation(Real angle) { return rotation({angle, cVector::YAXIS}); }
    /// Returns a rotation about the z axis, in radians. A positive angle turns +x toward +y.
    static cMatrix3 zRotation(Real angle);
    /// Returns a 2D rotation: `angle` radians counterclockwise about the z axis, as zRotation does.
    static cMatrix3 rotation(Real angle) { return zRotation(angle); }
    /// Returns a rotation about any axis, as in `cMatrix::rotation(cSpin(angle, axis))`.
    static cMatrix3 rotation(const cSpin& spin);
    /// Returns the smallest rotation that turns the unit vector `from` into the unit vector `to`.
    static cMatrix3 rotationFromUnitToUnit(const cVector& from, const cVector& to);
    /// Returns a matrix that moves points by `offset`.
    static cMatrix3 translation(const cVector& offset);
    /// Returns a matrix that scales by the same factor along all three axes.
    static cMatrix3 scale(Real factor) { return scale(factor, factor, factor); }
    /// Returns a matrix that scales by a separate factor along each axis.
    static cMatrix3 scale(Real x, Real y, Real z);

    /// Returns a column: 0, 1 and 2 are the x, y and z axes, and 3 is the position. Any other index
    /// is an error.
    cVector column(int index) const { return glm::vec3(_columns[checked(index)]); }
    /// Returns the position, or translation: the point to which the matrix moves (0, 0, 0).
    cVector lastColumn() const { return column(3); }
    /// Sets a column: 0, 1 and 2 are the x, y and z axes, and 3 is the position. Any other index is
    /// an error.
    void setColumn(int index, const cVector& v) {
        _columns[checked(index)] = glm::vec4(glm::vec3(v), _columns[checked(index)].w);
    }
    /// Sets the position, or translation: the point to which the matrix moves (0, 0, 0).
    void setLastColumn(const cVector& v) { setColumn(3, v); }
    /// Returns the sixteen numbers, row by row.
    std::array<Real, 16> elements() const;

    /// How much the matrix stretches the x axis.
    Real scalefactor() const { return column(0).magnitude(); }
    /// Returns the matrix that undoes this one. The result is right only if this matrix just
    /// rotates and moves, and does not scale.
    cMatrix3 inverse() const;
    /// Returns a copy with the rows and columns swapped.
    cMatrix3 transpose() const;
    /// Resets this matrix to the identity, which changes nothing.
    void identity() { *this = {}; }
    /// Adds `offset`, along the world's axes, to the matrix's position.
    void translate(const cVector& offset) { setLastColumn(lastColumn() + offset); }
    /// Makes the three axes perpendicular, and of length 1. The tangent (column 0) changes least,
    /// and the binormal (column 2) most.
    void orthonormalize();

    /// Transforms a direction: it is rotated and scaled, but not moved. For a point, use
    /// `matrix * point`.
    cVector timesDirection(const cVector& v) const {
        return v.x() * column(0) + v.y() * column(1) + v.z() * column(2);
    }
    /// Transforms a point: it is rotated, scaled and moved. For a direction, use timesDirection.
    cVector operator*(const cVector& point) const { return timesDirection(point) + lastColumn(); }
    /// Returns the product: a matrix that applies `first`, and then this matrix.
    cMatrix3 operator*(const cMatrix3& first) const { return _columns * first._columns; }
    /// `M *= N` sets M to `M * N`, which applies N first and then the old M.
    cMatrix3& operator*=(const cMatrix3& first) { return *this = *this * first; }
    /// Whether all sixteen numbers are exactly equal, with no allowance for rounding.
    bool operator==(const cMatrix3& other) const { return _columns == other._columns; }

private:
    static int checked(int index) {
        if (index < 0 || index > 3) failColumn(index);
        return index;
    }
    [[noreturn]] static void failColumn(int index);

    glm::mat4 _columns{1};
};

using cMatrix = cMatrix3;
/// A 2D game uses the same matrix class as a 3D one, and leaves z alone.
using cMatrix2 = cMatrix3;

CArchive& operator<<(CArchive& ar, const cMatrix3& matrix);
CArchive& operator>>(CArchive& ar, cMatrix3& matrix);
/// Lets POP_FIELDS list a field of type cMatrix. A game does not call it.
void visitField(pop::FieldVisitor& visitor, cMatrix3& matrix);

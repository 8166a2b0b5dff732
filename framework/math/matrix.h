// Affine transformations: where a thing is, which way it faces and how it is scaled.
#pragma once

#include "framework/math/spin.h"
#include "framework/math/vector.h"

#include <array>
#include <glm/mat4x4.hpp>

/// The columns are the tangent, normal, binormal and position. `M * N` applies N first.
class cMatrix3 {
public:
    /// The identity.
    cMatrix3() = default;
    /// From its three axes and its origin.
    cMatrix3(const cVector& tangent, const cVector& normal, const cVector& binormal,
             const cVector& position)
        : _columns(glm::vec4(glm::vec3(tangent), 0), glm::vec4(glm::vec3(normal), 0),
                   glm::vec4(glm::vec3(binormal), 0), glm::vec4(glm::vec3(position), 1)) {}
    /// Sixteen numbers, a column at a time.
    cMatrix3(Real a0, Real a1, Real a2, Real a3, Real b0, Real b1, Real b2, Real b3, Real c0,
             Real c1, Real c2, Real c3, Real d0, Real d1, Real d2, Real d3)
        : _columns(a0, a1, a2, a3, b0, b1, b2, b3, c0, c1, c2, c3, d0, d1, d2, d3) {}
    cMatrix3(const glm::mat4& columns) : _columns(columns) {} ///< from GLM's
    operator glm::mat4() const { return _columns; }           ///< to GLM's

    static cMatrix3 identityMatrix() { return {}; } ///< it changes nothing
    /// Turns +y toward +z.
    static cMatrix3 xRotation(Real angle) { return rotation({angle, cVector::XAXIS}); }
    /// Turns +z toward +x.
    static cMatrix3 yRotation(Real angle) { return rotation({angle, cVector::YAXIS}); }
    static cMatrix3 zRotation(Real angle);                            ///< turns +x toward +y
    static cMatrix3 rotation(Real angle) { return zRotation(angle); } ///< the same as zRotation
    static cMatrix3 rotation(const cSpin& spin);                      ///< turns about any axis
    /// The shortest turn that takes one unit vector to another.
    static cMatrix3 rotationFromUnitToUnit(const cVector& from, const cVector& to);
    static cMatrix3 translation(const cVector& offset); ///< moves by an offset
    /// Stretches alike every way.
    static cMatrix3 scale(Real factor) { return scale(factor, factor, factor); }
    static cMatrix3 scale(Real x, Real y, Real z); ///< stretches along each axis

    cVector column(int index) const { return glm::vec3(_columns[checked(index)]); } ///< from 0 to 3
    cVector lastColumn() const { return column(3); } ///< where it takes the origin
    /// From 0 to 3.
    void setColumn(int index, const cVector& v) {
        _columns[checked(index)] = glm::vec4(glm::vec3(v), _columns[checked(index)].w);
    }
    void setLastColumn(const cVector& v) { setColumn(3, v); } ///< sets where it takes the origin
    /// A row at a time.
    std::array<Real, 16> elements() const;

    /// How much the matrix stretches the x axis.
    Real scalefactor() const { return column(0).magnitude(); }
    /// For a matrix that only turns and moves.
    cMatrix3 inverse() const;
    cMatrix3 transpose() const;     ///< with its rows as columns
    void identity() { *this = {}; } ///< makes it change nothing
    /// Moves the result by an offset along the world's axes.
    void translate(const cVector& offset) { setLastColumn(lastColumn() + offset); }
    /// Makes the axes unit and square, changing the tangent least and the binormal most.
    void orthonormalize();

    /// Transforms a direction: it is turned and scaled, and not moved.
    cVector timesDirection(const cVector& v) const {
        return v.x() * column(0) + v.y() * column(1) + v.z() * column(2);
    }
    /// Transforms a point.
    cVector operator*(const cVector& point) const { return timesDirection(point) + lastColumn(); }
    /// Applies `first`, and then this.
    cMatrix3 operator*(const cMatrix3& first) const { return _columns * first._columns; }
    /// Puts `first` before what it does.
    cMatrix3& operator*=(const cMatrix3& first) { return *this = *this * first; }
    bool operator==(const cMatrix3& other) const { return _columns == other._columns; } ///< exactly

private:
    static int checked(int index) {
        if (index < 0 || index > 3) failColumn(index);
        return index;
    }
    [[noreturn]] static void failColumn(int index);

    glm::mat4 _columns{1};
};

using cMatrix = cMatrix3;
/// A flat game's matrices are the same ones, with z left alone.
using cMatrix2 = cMatrix3;

CArchive& operator<<(CArchive& ar, const cMatrix3& matrix);
CArchive& operator>>(CArchive& ar, cMatrix3& matrix);
void visitField(pop::FieldVisitor& visitor, cMatrix3& matrix); ///< lets POP_FIELDS list one

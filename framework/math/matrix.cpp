#include "framework/math/matrix.h"

#include "framework/base/archive.h"
#include "framework/base/error.h"
#include "framework/base/fieldtypes.h"
#include "framework/math/functions.h"

#include <fmt/format.h>
#include <glm/matrix.hpp>

void cMatrix3::failColumn(int index) {
    pop::fail(fmt::format("A cMatrix has no column {}. Its columns are 0 to 3.", index));
}

cMatrix3 cMatrix3::zRotation(Real angle) {
    const cVector tangent = cVector(1, 0).turn(angle);
    return {tangent, cVector(-tangent.y(), tangent.x()), cVector::ZAXIS, {}};
}

cMatrix3 cMatrix3::rotation(const cSpin& spin) {
    const cVector& axis = spin.spinaxis();
    const Real cosine = pop::math::cos(spin.spinangle());
    const Real sine = pop::math::sin(spin.spinangle());
    const auto turned = [&](const cVector& v) {
        const cVector along = (axis % v) * axis;
        return along + cosine * (v - along) + sine * (axis * v);
    };
    return {turned(cVector::XAXIS), turned(cVector::YAXIS), turned(cVector::ZAXIS), {}};
}

cMatrix3 cMatrix3::rotationFromUnitToUnit(const cVector& from, const cVector& to) {
    const cVector axis = from * to;
    if (axis.magnitude() >= SMALL_REAL) return rotation({angleBetween(from, to), axis});
    if (from % to > 0) return {};
    // Any axis square to `from` gives a half turn. This one is z for a vector in the xy plane.
    return rotation({pop::pi, from * from.defaultNormal()});
}

cMatrix3 cMatrix3::translation(const cVector& offset) {
    cMatrix3 matrix;
    matrix.setLastColumn(offset);
    return matrix;
}

cMatrix3 cMatrix3::scale(Real x, Real y, Real z) {
    return {{x, 0, 0}, {0, y, 0}, {0, 0, z}, {}};
}

std::array<Real, 16> cMatrix3::elements() const {
    std::array<Real, 16> rows{};
    for (int index = 0; index < 16; ++index) rows[index] = _columns[index % 4][index / 4];
    return rows;
}

cMatrix3 cMatrix3::inverse() const {
    cMatrix3 back = glm::mat4(glm::transpose(glm::mat3(_columns)));
    back.setLastColumn(-back.timesDirection(lastColumn()));
    return back;
}

cMatrix3 cMatrix3::transpose() const {
    return glm::transpose(_columns);
}

void cMatrix3::orthonormalize() {
    const cVector tangent = column(0).direction();
    cVector normal = column(1) - (column(1) % tangent) * tangent;
    if (normal.isPracticallyZero()) normal = column(2) * tangent;
    if (normal.isPracticallyZero()) normal = tangent.defaultNormal();
    normal.normalize();
    *this = {tangent, normal, tangent * normal, lastColumn()};
}

CArchive& operator<<(CArchive& ar, const cMatrix3& matrix) {
    return ar.putReals(matrix.elements());
}

CArchive& operator>>(CArchive& ar, cMatrix3& matrix) {
    glm::mat4 columns{1};
    for (int index = 0; index < 16; ++index) ar >> columns[index % 4][index / 4];
    matrix = columns;
    return ar;
}

void visitField(pop::FieldVisitor& visitor, cMatrix3& matrix) {
    glm::mat4 columns = matrix;
    visitor.beginList(4, pop::FieldVisitor::Shape::fixed);
    for (int row = 0; row < 4; ++row) {
        visitor.beginList(4, pop::FieldVisitor::Shape::vector);
        for (int column = 0; column < 4; ++column) visitField(visitor, columns[column][row]);
        visitor.endList();
    }
    visitor.endList();
    if (visitor.writes()) matrix = columns;
}

#include "framework/math/vector.h"

#include "framework/base/archive.h"
#include "framework/base/fieldtypes.h"
#include "framework/math/functions.h"
#include "framework/math/matrix.h"
#include "framework/math/randomizer.h"

#include <ostream>

constinit const cVector3 cVector3::ZEROVECTOR(0, 0, 0);
constinit const cVector3 cVector3::XAXIS(1, 0, 0);
constinit const cVector3 cVector3::YAXIS(0, 1, 0);
constinit const cVector3 cVector3::ZAXIS(0, 0, 1);

Real cVector3::angle() const {
    const Real signedAngle = pop::math::atan2(y(), x());
    if (signedAngle >= 0) return signedAngle;
    const Real angle = signedAngle + 2 * pop::pi;
    return angle < 2 * pop::pi ? angle : 0;
}

cVector3 cVector3::defaultNormal() const {
    return x() == 0 && y() == 0 ? XAXIS : cVector3(-y(), x());
}

cVector3 cVector3::randomUnitVector() {
    cVector3 v;
    cRandomizer::pinstance()->randomUnitTriple(&v[0], &v[1], &v[2]);
    return v;
}

cVector2 cVector2::randomUnitVector() {
    cVector2 v;
    cRandomizer::pinstance()->randomUnitPair(&v[0], &v[1]);
    return v;
}

cVector3 cVector3::roundOff() {
    for (int axis = 0; axis < 3; ++axis)
        if (std::abs((*this)[axis]) < SMALL_REAL) (*this)[axis] = 0;
    return *this;
}

void cVector3::apply(const cMatrix3& matrix) {
    *this = matrix * *this;
}

cVector3 cVector3::turn(Real angle) {
    const Real cosine = pop::math::cos(angle);
    const Real sine = pop::math::sin(angle);
    set(cosine * x() - sine * y(), sine * x() + cosine * y());
    return *this;
}

cVector3 cVector3::rotate(const cSpin& spin) {
    apply(cMatrix3::rotation(spin));
    return *this;
}

Real angleBetween(const cVector3& u, const cVector3& v) {
    return pop::math::atan2((u * v).magnitude(), u % v);
}

std::ostream& operator<<(std::ostream& out, const cVector3& v) {
    return out << '(' << v.x() << ", " << v.y() << ", " << v.z() << ')';
}

CArchive& operator<<(CArchive& ar, const cVector3& v) {
    return ar.putReals(std::array{v.x(), v.y(), v.z()});
}

CArchive& operator>>(CArchive& ar, cVector3& v) {
    return ar >> v[0] >> v[1] >> v[2];
}

void visitField(pop::FieldVisitor& visitor, cVector3& v) {
    visitor.beginList(3, pop::FieldVisitor::Shape::vector);
    for (int axis = 0; axis < 3; ++axis) visitField(visitor, v[axis]);
    visitor.endList();
}

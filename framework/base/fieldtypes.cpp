#include "framework/base/fieldtypes.h"

#include "framework/base/error.h"
#include "framework/base/internal/limits.h"
#include "framework/base/real.h"

#include <cmath>

namespace pop {

void FieldVisitor::unsigned64(std::uint64_t& value) {
    using Limits = std::numeric_limits<std::int64_t>;
    visitAs<std::int64_t>(*this, value,
                          [&](std::int64_t& shown) { whole(shown, Limits::min(), Limits::max()); });
}

void FieldVisitor::ticks(int& count) {
    constexpr double mostTicks = 1e9;
    double seconds = static_cast<double>(count) / ticksPerSecond;
    real(seconds, true);
    if (writes())
        count = static_cast<int>(
            std::fmin(std::fmax(std::round(seconds * ticksPerSecond), 0), mostTicks));
}

void FieldVisitor::runtimeClass(CRuntimeClass*& pclass) {
    std::string name = pclass ? pclass->m_lpszClassName : "";
    text(name);
    if (!writes()) return;
    pclass = CRuntimeClass::FromName(name);
    if (!pclass && !name.empty())
        throw InputError("This program has no class " + name.substr(0, 200) + ".");
}

void visitField(FieldVisitor& visitor, std::string& text) {
    visitor.text(text);
}

void visitField(FieldVisitor& visitor, CString& text) {
    std::string shown = text.str();
    visitor.text(shown);
    if (visitor.writes()) text = shown;
}

void visitField(FieldVisitor& visitor, CPoint& point) {
    constexpr int farthest = limits::figure; // so that the difference of two fits in an int
    visitor.beginList(2, FieldVisitor::Shape::vector);
    for (auto* part : {&point.x, &point.y})
        visitAs<std::int64_t>(visitor, *part, [&](std::int64_t& shown) {
            visitor.whole(shown, -farthest, farthest);
        });
    visitor.endList();
}

void visitField(FieldVisitor& visitor, CRuntimeClass*& pclass) {
    visitor.runtimeClass(pclass);
}

} // namespace pop

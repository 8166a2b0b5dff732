#include "framework/core/critterarray.h"

#include "framework/base/internal/neverdestroyed.h"

#include <array>

namespace {

struct SpareArrays {
    std::array<CArray<cCritter*>, 8> arrays;
    std::size_t count = 0;
};

SpareArrays& spareArrays() {
    static pop::NeverDestroyed<SpareArrays> spares;
    return *spares;
}

} // namespace

cCritterArray::cCritterArray() {
    SpareArrays& spares = spareArrays();
    if (spares.count > 0) CArray::operator=(std::move(spares.arrays[--spares.count]));
}

cCritterArray::~cCritterArray() {
    SpareArrays& spares = spareArrays();
    RemoveAll();
    if (spares.count < spares.arrays.size()) spares.arrays[spares.count++] = std::move(*this);
}

#pragma once

#include "framework/base/carray.h"

class cCritter;

/// Some critters, which it does not own. Go through them with `for (cCritter* pother : array)`.
/// Its memory is handed on to the next one, so a query in every tick allocates nothing.
class cCritterArray : public CTypedPtrArray<CObArray, cCritter*> {
public:
    cCritterArray();
    ~cCritterArray();
    cCritterArray(const cCritterArray&) = default;
    cCritterArray(cCritterArray&&) noexcept = default;
    cCritterArray& operator=(const cCritterArray&) = default;
    cCritterArray& operator=(cCritterArray&&) noexcept = default;
};

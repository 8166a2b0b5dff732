#pragma once

#include "framework/base/carray.h"

class cCritter;

/// Some critters, which it does not own. Go through them with `for (cCritter* pother : array)`.
/// Its memory is handed on to the next one, so a query in every tick allocates nothing.
class cCritterArray : public CTypedPtrArray<CObArray, cCritter*> {
public:
    cCritterArray();
    ~cCritterArray();
    cCritterArray(const cCritterArray&) = default;                ///< copies the pointers
    cCritterArray(cCritterArray&&) noexcept = default;            ///< takes the other's pointers
    cCritterArray& operator=(const cCritterArray&) = default;     ///< copies the pointers
    cCritterArray& operator=(cCritterArray&&) noexcept = default; ///< takes the other's pointers
};

#pragma once

#include "framework/base/carray.h"

class cCritter;

/// An array of pointers to critters, which it does not own or delete. Loop over it with
/// `for (cCritter* pother : array)`. Its memory is reused by later arrays, so a query in every tick
/// allocates nothing.
class cCritterArray : public CTypedPtrArray<CObArray, cCritter*> {
public:
    cCritterArray();
    ~cCritterArray();
    /// Copies the other array's pointers. The critters are not copied.
    cCritterArray(const cCritterArray&) = default;
    /// Moves the other array's pointers into this one.
    cCritterArray(cCritterArray&&) noexcept = default;
    /// Copies the other array's pointers. The critters are not copied.
    cCritterArray& operator=(const cCritterArray&) = default;
    /// Moves the other array's pointers into this one.
    cCritterArray& operator=(cCritterArray&&) noexcept = default;
};

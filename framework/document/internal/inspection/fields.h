// The fields of a critter that the inspector shows and edits.
#pragma once

#include "framework/core/critter.h"
#include "framework/input/input.h"

#include <span>

namespace pop {

struct Field {
    const char* name; ///< replays store it
    int count;        ///< how many of a vector's numbers it uses
    Real least;
    bool whole;
    cVector (*get)(const cCritter&);
    void (*set)(cCritter&, const cVector&);
};

std::span<const Field> critterFields();

/// A value that is out of the field's range is brought into it.
Command editCommand(const cCritter& critter, const Field& field, const cVector& value);
/// Carries out that command's data. Text that makes no sense is an InputError.
void applyEdit(cCritter& critter, const std::string& edit);

} // namespace pop

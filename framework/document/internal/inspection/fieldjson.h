#pragma once

#include "framework/document/internal/inspection/json.h"

class CObject;

namespace pop {

/// The shortest number that reads back as the float, so that 0.4f is written as 0.4.
ExactJson exactJsonOf(Real value);

/// Adds "fields": {"_worth": 1} to the JSON object, if the object's class, or one of its bases, has
/// POP_FIELDS.
void addListedFields(ExactJson& json, CObject& object);

} // namespace pop

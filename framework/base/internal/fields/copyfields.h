#pragma once

class CObject;

namespace pop {

/// Copies the listed fields of each class that the two objects have in common.
void copyListedFields(CObject& twin, CObject& original);

} // namespace pop

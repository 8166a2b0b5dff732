#pragma once

class CObject;

namespace pop {

/// Warns of what is wrong with the object's class: a method that fails to override, or a
/// POP_FIELDS that names the wrong base. Call it when a game first makes use of the object.
void checkClassOf(const CObject& object);

} // namespace pop

// Seam: two tables that name classes of every folder, so they are defined in framework/document.
#pragma once

#include <cstddef>
#include <span>

class CObject;
class CRuntimeClass;

namespace pop {

/// Every class that Popkit ships.
std::span<CRuntimeClass* const> stockClasses();

/// The storage of every writable static, such as cCritter::MAXSPEED.
std::span<const std::span<std::byte>> stockStatics();

/// True if the object's exact type is one of Popkit's, so no student's override can be involved.
bool isStock(const CObject& object);

} // namespace pop

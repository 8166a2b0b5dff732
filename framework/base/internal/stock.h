// Seam: two tables that name classes of every folder, so they are defined in framework/document.
#pragma once

#include <any>
#include <span>

class CArchive;
class CObject;
class CRuntimeClass;

namespace pop {

/// Every class that Popkit ships.
std::span<CRuntimeClass* const> stockClasses();

/// A writable static, such as cCritter::MAXSPEED, and the means to reach it without its type.
struct StockStatic {
    const char* name;
    void (*copyTo)(std::any& value);
    void (*copyFrom)(const std::any& value);
    void (*transfer)(CArchive& ar);
};

std::span<const StockStatic> stockStatics();

/// True if the object's exact type is one of Popkit's, so no student's override can be involved.
bool isStock(const CObject& object);

} // namespace pop

#include "framework/app/internal/packing.h"

namespace pop {

Packing& Packing::ofProgram() {
    static Packing packing;
    return packing;
}

bool markAsPacked(const char* title, bool keepsMenus) {
    Packing::ofProgram() = {true, title, keepsMenus};
    return true;
}

} // namespace pop

#pragma once

#include <string>

namespace test {

/// One triangle. In frame n, it is n higher.
std::string md2File(int frames = 3);

} // namespace test

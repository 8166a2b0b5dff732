#include "tests/support/md2file.h"

#include "framework/base/internal/bytes.h"

std::string test::md2File(int frames) {
    std::string bytes = "IDP2";
    for (const std::int32_t field : {8, 4, 2, 52, 0, 3, 1, 1, 0, frames, 68, 68, 72, 84, 0, 0})
        pop::putBytes(bytes, field);
    for (const std::int16_t word : {1, 1, 0, 1, 2, 0, 0, 0}) pop::putBytes(bytes, word);
    for (int frame = 0; frame < frames; ++frame) {
        for (const float value : {0.5f, 0.5f, 1.0f, 0.0f, 0.0f, float(frame)})
            pop::putFloat(bytes, value);
        bytes += std::string(16, 'n') + std::string("\0\0\0\0\0\14\0\0\14\0\0\0", 12);
    }
    return bytes;
}

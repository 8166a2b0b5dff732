#include "framework/media/triangulate.h"

#include <algorithm>
#include <numeric>

namespace pop {

cVector areaNormalOf(std::span<const cVector> polygon) {
    cVector sum;
    for (std::size_t index = 2; index < polygon.size(); ++index)
        sum += (polygon[index - 1] - polygon[0]) * (polygon[index] - polygon[0]);
    return sum;
}

// It cuts off one ear at a time: a corner that bulges, and whose triangle holds no dent.
std::vector<int> triangulate(std::span<const cVector> polygon) {
    const cVector normal = areaNormalOf(polygon);
    const auto turn = [&](int a, int b, int c) {
        return (polygon[b] - polygon[a]) * (polygon[c] - polygon[b]) % normal;
    };
    const int count = static_cast<int>(polygon.size());
    std::vector<int> dents;
    for (int corner = 0; corner < count; ++corner)
        if (turn((corner + count - 1) % count, corner, (corner + 1) % count) < 0)
            dents.push_back(corner);

    std::vector<int> next(count);
    std::iota(next.begin(), next.end(), 1);
    if (count > 0) next.back() = 0;
    std::vector<int> triangles;
    bool tangled = false; // it crosses itself, so it has no more ears, and the rest is cut anyhow
    for (int a = 0, left = count, misses = 0; left >= 3;) {
        const int b = next[a];
        const int c = next[b];
        const auto blocks = [&](int dent) {
            const bool shared = polygon[dent] == polygon[a] || polygon[dent] == polygon[b] ||
                                polygon[dent] == polygon[c];
            return !shared && turn(a, b, dent) >= 0 && turn(b, c, dent) >= 0 &&
                   turn(c, a, dent) >= 0;
        };
        if (tangled || (turn(a, b, c) >= 0 && std::none_of(dents.begin(), dents.end(), blocks))) {
            triangles.insert(triangles.end(), {a, b, c});
            std::erase(dents, b);
            next[a] = c;
            --left;
            misses = 0;
        } else {
            tangled = ++misses > left;
        }
        a = next[a];
    }
    return triangles;
}

} // namespace pop

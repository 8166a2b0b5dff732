// Where things are in the harbor. The ground is at y = 0, and north is +z.
#pragma once

#include <popkit.h>

namespace plan {

inline const cRealBox mainland(cVector(-40, -3, -42), cVector(40, 0, -4));
inline const cRealBox island(cVector(-14, -3, 18), cVector(14, 0, 38));
inline const cRealBox museum(cVector(10, 0, -27), cVector(24, 3, -17));
inline const cRealBox lighthouse(cVector(-2.5f, 0, 29), cVector(2.5f, 12, 34));
inline const cRealBox lamp(cVector(0, 13.1f, 32.8f), 1.7f, 2.2f, 1.7f);
inline const cRealBox fountain(cVector(0, 0.4f, -19), 3.4f, 0.8f, 3.4f);
/// The middle of the road, which goes round the square.
inline const cRealBox road(cVector(-29, 0, -32), cVector(29, 0, -11));
inline const cVector carousel(-16, 0.15f, -21.5f);
inline const cVector walkerStart(0, 0.6f, -27);
inline const cVector carStart(6, 1, -32);
inline constexpr Real seaLevel = -0.9f;

/// All that has no part in the game: the sea, the road, trees and trimmings.
void drawScenery(cGraphics* pgraphics, Real seconds, bool roofOn);

} // namespace plan

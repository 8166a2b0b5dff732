#pragma once

#include "framework/core/sprite.h"

namespace pop {

/// As sprite.setFillColor, for built-in code that colours sprites of any kind. It gives no warning
/// if the sprite is a picture, since the student has made no mistake.
void setFillColorQuietly(cSprite& sprite, COLORREF color);

} // namespace pop

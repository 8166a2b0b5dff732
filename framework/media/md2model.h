// An MD2 figure as a model, so that SpriteModel can play its clips by name.
#pragma once

#include "framework/assets/internal/model.h"

namespace pop {

/// A damaged file is an InputError.
Model readMd2Model(const std::string& path);

} // namespace pop

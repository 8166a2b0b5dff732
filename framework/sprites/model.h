#pragma once

#include "framework/core/sprite.h"
#include "framework/math/realbox.h"

#include <string>

namespace pop {

struct Model;

/// A model from an OBJ or glTF file in the assets folder, with its colours and pictures. It is
/// centred, and scaled to fit the radius. As in glTF, the file's +z is its nose and +y its top.
/// A missing file gives a warning and a pink ball. A damaged one is an InputError that names it.
class SpriteModel : public cSprite {
    DECLARE_SERIAL(SpriteModel)
public:
    explicit SpriteModel(const std::string& filename = ""); ///< each file is read once, and shared
    void copy(cSprite* psprite) override;
    void Serialize(CArchive& ar) override;
    /// The fill colour, which starts white, tints it.
    void imagedraw(cGraphics* pgraphics, int drawflags) override;

    bool isLoaded() const { return _model != nullptr; } ///< false while a placeholder stands in
    int triangleCount() const;                          ///< of all its parts
    /// The box that just holds it, in the sprite's own axes.
    cRealBox bounds() const;
    /// The radius at which one of the file's units is one of the world's.
    Real naturalRadius() const;

private:
    std::string _filename;
    std::shared_ptr<const Model> _model;
};

} // namespace pop

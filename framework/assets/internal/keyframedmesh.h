// Animated figures: those of Quake II's MD2 files, and the stock ones that stand in for them.
#pragma once

#include "framework/graphics/internal/mesh.h"
#include "framework/math/realbox.h"

#include <functional>
#include <string>

namespace pop {

/// It faces +x, with +z up. Every key frame has the same triangles, in other places.
struct KeyframedMesh {
    /// A run of key frames whose names differ only in their numbers, such as run1 to run6.
    struct Clip {
        std::string name;
        int first = 0;
        int count = 0;
    };

    int frameCount = 0;
    std::function<std::vector<Mesh::Vertex>(int frame)> keyFrame;
    std::vector<Clip> clips = {};
    std::string skin = {}; ///< the name of its picture, if the file gives one

    /// The box that just holds the first frame.
    cRealBox box() const;
    /// A fraction of the way from one key frame to another.
    Mesh pose(int from, int to, Real fraction) const;
};

/// A damaged file is an InputError that starts with the name.
KeyframedMesh decodeMd2(std::string_view bytes, const std::string& name);
/// From the assets folder. Each is read once. One that cannot be had gives a warning and null.
std::shared_ptr<const KeyframedMesh> md2Figure(const std::string& filename);

inline constexpr int stockFigureCount = 4;
/// The alien, the ogre, the ripper or the one with the big nose. Their frames are in MD2's order.
std::shared_ptr<const KeyframedMesh> stockFigure(int index);

} // namespace pop

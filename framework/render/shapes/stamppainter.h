// Draws a crowd of small, flat shapes, each as a single point.
#pragma once

#include "framework/render/canvas.h"

#include <unordered_map>

namespace pop {

/// As triangles, an outlined hexagon is sixteen, and at a few pixels across nearly all their cost
/// is in setting them up. A *stamp* looks the same: its pixels look up their distance from the
/// outline in a small picture that is made once for each mesh.
class StampPainter {
public:
    /// Chooses which of the layer's shapes to stamp. They are numbered in the layer's order.
    void gather(const Layer& layer, std::span<const int> shapesInView, const Canvas& canvas);
    /// The stamp's number, or -1 for a shape that must be drawn as triangles.
    int stampOf(std::size_t shape) const { return _stampOfShape[shape]; }
    /// It leaves its own program, vertex array and texture in use.
    void draw(int first, int count, const Layer& layer, Canvas& canvas);

private:
    /// Lengths are pixels, and places are from the centre of the view.
    struct Stamp {
        glm::vec2 center;
        glm::vec2 xAxis; ///< the mesh's, as long as the shape's radius
        float handedness;
        float halfLine;
        float depth;
        float tile;
        Rgba fill;
        Rgba line;
    };

    struct Pattern {
        SharedMesh mesh; ///< held once it has a tile, so that its address is not used for another
        int uses = 0;    ///< in this layer
        int tile = -1;
    };

    struct Tools {
        Tools();

        gl::Program program;
        gl::VertexArray vertexArray;
        gl::Buffer buffer;
        gl::Texture tiles;
    };

    static std::optional<Stamp> stampFor(const Shape& shape, const cMatrix& worldToPixels,
                                         Real lineScale);
    bool hasTile(const SharedMesh& mesh, Pattern& pattern);

    std::optional<Tools> _tools; ///< made for the first crowd
    std::unordered_map<const Mesh*, Pattern> _patterns;
    int _tilesInUse = 0;
    std::vector<Stamp> _stamps;
    std::vector<Pattern*> _patternOfShape;
    std::vector<int> _stampOfShape;
};

} // namespace pop

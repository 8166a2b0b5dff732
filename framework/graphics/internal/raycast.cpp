#include "framework/graphics/internal/raycast.h"

#include "framework/graphics/internal/skinning.h"

#include <algorithm>

namespace pop {

namespace {

struct Meeting {
    const Shape* shape;
    const Mesh::Vertex* triangle; ///< its first vertex
    Real distance;
};

cVector placeOfVertex(const Shape& shape, std::size_t vertex) {
    return shape.model * (shape.joints ? skinnedPosition(*shape.mesh, vertex, *shape.joints)
                                       : shape.mesh->triangles[vertex].position);
}

std::optional<Meeting> meet(const Shape& shape, const OkRay& ray) {
    if (shape.mesh->particle) return std::nullopt;
    std::optional<Meeting> nearest;
    const std::vector<Mesh::Vertex>& vertices = shape.mesh->triangles;
    for (std::size_t first = 0; first + 2 < vertices.size(); first += 3) {
        const auto corner = [&](int index) { return placeOfVertex(shape, first + index); };
        Real distance = 0;
        if (ray.intersectsTriangle(corner(0), corner(1), corner(2), &distance) &&
            (!nearest || distance < nearest->distance))
            nearest = {&shape, &vertices[first], distance};
    }
    return nearest;
}

/// The picture's pixel at the point. Each corner counts by the area that is opposite to it.
Rgba pictureColorAt(const Meeting& meeting, const cVector& point) {
    const std::size_t first = meeting.triangle - meeting.shape->mesh->triangles.data();
    const auto toCorner = [&](int index) {
        return placeOfVertex(*meeting.shape, first + index % 3) - point;
    };
    cVector spot;
    Real area = 0;
    for (int index = 0; index < 3; ++index) {
        const Real weight = (toCorner(index + 1) * toCorner(index + 2)).magnitude();
        spot += weight * cVector(meeting.triangle[index].u, meeting.triangle[index].v);
        area += weight;
    }
    if (area > 0) spot = spot / area;
    const auto pixel = [](Real place, int size) {
        return std::min(truncated((place - std::floor(place)) * size), size - 1);
    };
    const Shape& shape = *meeting.shape;
    const Mesh& mesh = *shape.mesh;
    const Image& image = *mesh.picture;
    PictureRegion region = mesh.regions.empty() ? shape.region : mesh.regions[first];
    if (region.width == 0) region = {0, 0, Real(image.width), Real(image.height)};
    const auto within = [](int index, int size) { return std::clamp(index, 0, size - 1); };
    const std::size_t row =
        within(truncated(region.y) + pixel(spot.y() * shape.tiles.y, truncated(region.height)),
               image.height);
    const std::size_t column =
        within(truncated(region.x) + pixel(spot.x() * shape.tiles.x, truncated(region.width)),
               image.width);
    const std::uint8_t* rgba = &image.rgba[4 * (row * image.width + column)];
    return Rgba::of(RGB(rgba[0], rgba[1], rgba[2]), rgba[3] / 255.0f);
}

} // namespace

std::optional<Real> distanceToShapes(std::span<const Shape> shapes, const OkRay& ray) {
    std::optional<Real> nearest;
    for (const Shape& shape : shapes)
        if (const auto meeting = meet(shape, ray))
            nearest = std::min(meeting->distance, nearest.value_or(meeting->distance));
    return nearest;
}

COLORREF colorAlong(const DrawList& list, const OkRay& ray) {
    std::vector<Meeting> backToFront;
    for (const Shape& shape : list.world.shapes)
        if (const auto meeting = meet(shape, ray)) backToFront.push_back(*meeting);
    if (!list.world.painted)
        std::stable_sort(
            backToFront.begin(), backToFront.end(),
            [](const Meeting& a, const Meeting& b) { return a.distance > b.distance; });

    const auto channels = [](const Rgba& color) {
        return glm::vec3(color.red, color.green, color.blue);
    };
    glm::vec3 seen = channels(list.clearColor);
    for (const Meeting& meeting : backToFront) {
        const Shape& shape = *meeting.shape;
        const Rgba picture =
            shape.mesh->picture ? pictureColorAt(meeting, ray.pointAt(meeting.distance)) : Rgba();
        const glm::vec3 paint =
            channels(shape.fill) * channels(meeting.triangle->tint) * channels(picture);
        seen += shape.fill.alpha * picture.alpha * (paint - seen);
    }
    return RGB(std::lround(255 * seen.x), std::lround(255 * seen.y), std::lround(255 * seen.z));
}

} // namespace pop

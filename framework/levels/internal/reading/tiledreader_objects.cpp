// A Tiled map's objects: their places and their shapes.
#include "framework/base/internal/limits.h"
#include "framework/core/critter.h"
#include "framework/levels/internal/outlines.h"
#include "framework/levels/internal/reading/tiledreader.h"
#include "framework/levels/level.h"

#include <algorithm>
#include <fmt/format.h>
#include <sstream>

namespace pop {

namespace {

Outline movedBy(const cMatrix& frame, Outline outline) {
    for (cVector& point : outline) point = frame * point;
    return outline;
}

const Outline& unitSquare() {
    static const Outline square = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    return square;
}

/// Null unless the program has a critter class of this name that a map can make.
CRuntimeClass* critterClassNamed(const std::string& name) {
    CRuntimeClass* pclass = name.empty() ? nullptr : CRuntimeClass::FromName(name);
    const bool suits = pclass && pclass->IsDerivedFrom(RUNTIME_CLASS(cCritter)) &&
                       !pclass->IsDerivedFrom(RUNTIME_CLASS(Level));
    return suits ? pclass : nullptr;
}

} // namespace

cMatrix frameOfObject(const Element& object) {
    return cMatrix::translation({object.number("x"), object.number("y")}) *
           cMatrix::zRotation(std::fmod(object.number("rotation"), 360.0f) * pi / 180);
}

void TiledReader::readObjects(const Element& element, MapLayer& layer) {
    _pastObjects = true;
    const bool sorted = element.text("draworder", "topdown") == "topdown";
    for (const Element& child : element.children) {
        if (child.tag != "object") continue;
        MapObject& object = layer.objects.emplace_back(readObject(withTemplate(child), layer));
        if (sorted) object.sortKey = child.number("y");
        if (!object.critterClass) _map.noteUse(layer, object.tile);
    }
}

MapObject TiledReader::readObject(const Element& element, const MapLayer& layer) {
    MapObject object;
    object.id = static_cast<int>(element.whole("id", 0, 0, std::numeric_limits<int>::max()));
    object.where = element.where();
    object.name = element.text("name");
    object.className = classNameOf(element);
    object.properties = propertiesOf(element);
    object.visible = element.flag("visible", true);
    object.size = {element.number("width"), element.number("height")};
    object.tile = static_cast<Tile>(element.whole("gid", 0, 0, highestTile));
    checkTile(element, object.tile);
    const TileKind* kind = _map.kindOf(object.tile);
    if (kind) {
        if (object.className.empty()) object.className = kind->className;
        object.properties.insert(kind->properties.begin(), kind->properties.end());
        countDetails(element, detailsIn(kind->properties) + kind->pieces.size());
    }
    object.critterClass = critterClassNamed(object.className);

    const cMatrix frame = cMatrix::translation(layer.offset) * frameOfObject(element);
    object.center = frame * (object.size / 2);
    object.points = movedBy(frame, pointsOf(element));
    object.isPolyline = element.child("polyline") != nullptr;
    if (!object.points.empty()) {
        const Bounds bounds = boundsOfPoints(object.points);
        object.center = (bounds.lo + bounds.hi) / 2;
        object.size = bounds.hi - bounds.lo;
    }
    if (object.tile) placeTileObject(frame, object);

    if (object.critterClass) return object;
    const Solidity solidity = solidityOf(element, object.properties).orElse(layer.solidity);
    object.oneWay = solidity.oneWay.value_or(false);
    if (!solidity.blocks()) return object;
    if (!object.tile) object.pieces = piecesOf(element, frame);
    if (object.tile)
        for (const Outline& piece :
             kind && !kind->pieces.empty() ? kind->pieces : std::vector<Outline>{unitSquare()})
            object.pieces.push_back(movedBy(object.tilePlacement, piece));
    return object;
}

void TiledReader::placeTileObject(const cMatrix& frame, MapObject& object) const {
    const TileSet& set = _map.setOf(object.tile);
    const CPoint own = _map.sizeOf(object.tile);
    if (object.size.x() == 0 || object.size.y() == 0)
        object.size = {static_cast<Real>(own.x), static_cast<Real>(own.y)};
    const cVector shift(set.offset.x() / own.x, set.offset.y() / own.y);
    object.tilePlacement = frame * cMatrix::scale(object.size.x(), object.size.y(), 1) *
                           cMatrix::translation(shift - set.objectAnchor) * flipOf(object.tile);
    object.center = object.tilePlacement * cVector(0.5f, 0.5f);
}

Outline TiledReader::pointsOf(const Element& object) {
    const Element* shape = object.child("polygon");
    if (!shape) shape = object.child("polyline");
    if (!shape) return {};
    Outline points;
    std::istringstream pairs(shape->text("points"));
    for (std::string pair; pairs >> pair;) {
        countDetails(*shape, 1);
        const std::size_t comma = pair.find(',');
        const std::string y = comma == std::string::npos ? "" : pair.substr(comma + 1);
        const Element point{.tag = shape->tag,
                            .attributes = {{"x", pair.substr(0, comma)}, {"y", y}},
                            .file = shape->file,
                            .line = shape->line};
        points.emplace_back(point.number("x"), point.number("y"));
    }
    return points;
}

std::vector<Outline> TiledReader::piecesOf(const Element& object, const cMatrix& frame) {
    Outline outline = pointsOf(object);
    std::vector<Outline> pieces;
    if (object.child("polyline")) {
        for (std::size_t end = 1; end < outline.size(); ++end)
            if (outline[end - 1] != outline[end])
                pieces.push_back({frame * outline[end - 1], frame * outline[end]});
        return pieces;
    }
    if (outline.size() > limits::solidCorners)
        object.refuse(fmt::format("the solid polygon has over {} corners. Draw it as several.",
                                  limits::solidCorners));
    if (!object.child("polygon")) {
        constexpr Real lo = 0.2929f, hi = 1 - lo; // the corners of a regular octagon
        const Outline octagon = {{lo, 0}, {hi, 0}, {1, lo}, {1, hi},
                                 {hi, 1}, {lo, 1}, {0, hi}, {0, lo}};
        outline = movedBy(cMatrix::scale(object.number("width"), object.number("height"), 1),
                          object.child("ellipse") ? octagon : unitSquare());
    }
    // Cutting a polygon up takes a time that grows with the square of its corners.
    countDetails(object, 1 + outline.size() * outline.size() / 16);
    for (const Outline& piece : convexPiecesOf(outline)) pieces.push_back(movedBy(frame, piece));
    return pieces;
}

} // namespace pop

#include "framework/levels/scenery.h"

#include "framework/base/archivetypes.h"
#include "framework/base/error.h"
#include "framework/base/internal/likelymistake.h"
#include "framework/base/internal/required.h"
#include "framework/core/internal/critteraccess.h"
#include "framework/core/internal/world.h"
#include "framework/levels/internal/scenery/sceneryshape.h"

#include <algorithm>
#include <fmt/format.h>

IMPLEMENT_SERIAL(pop::Scenery, pop::Level, 0)

namespace pop {

namespace {

/// Undoes a matrix that moves, turns, and scales alike in all directions.
cMatrix inverseOfPlacement(const cMatrix& placement) {
    return cMatrix::scale(1 / placement.column(0).magnitudeSquared()) * placement.inverse();
}

/// Whether a node is called "coin", or "coin.001" and the like.
bool isNamed(std::string_view node, std::string_view name) {
    if (node == name) return true;
    return node.size() > name.size() + 1 && node.starts_with(name) && node[name.size()] == '.' &&
           node.find_first_not_of("0123456789", name.size() + 1) == std::string_view::npos;
}

} // namespace

Scenery::Scenery(const std::string& filename, cGame* pgame, const cVector& position, Real scale)
    : Level(pgame), _filename(filename), _pshape(SceneryShape::of(filename)) {
    if (!pgame) fail("pop::Scenery was given no game. In a game's own method, pass `this`.");
    const Real size = scale * _pshape->radius();
    if (!(size > 0) || !std::isfinite(size + position.magnitude()))
        fail(fmt::format("pop::Scenery cannot put {} at that position, with the scale {}.",
                         filename, scale));
    psprite()->setRadius(size);
    psprite()->setFillColor(CN_WHITE);
    // Critters that are waiting to join do so now, so that they get the new border too.
    const CallbackScope scope;
    pownerbiota()->processServiceRequests();
    if (pownerbiota()->border().isFlat()) deepenWorld();
    _position = _oldposition = position;
    setAttitude(upFrame().attitudeFor(0));
    widenBorder();
}

// Depth changes which way is up, so whatever stood upright in the flat world is stood up again.
void Scenery::deepenWorld() {
    const cRealBox flat = pownerbiota()->border();
    const cVector depth(0, 0, flat.xradius());
    replaceBorder(flat.locorner() - depth, flat.hicorner() + depth);
    const UpFrame frame = upFrame();
    for (cCritter* pcritter : *pownerbiota()) {
        if (pcritter->isWall() || pcritter->attitudetomotionlock() ||
            pcritter->attitudeBinormal() != cVector::ZAXIS)
            continue;
        const Real heading = UpFrame(true).headingOf(pcritter->attitudeTangent()).value_or(0);
        pcritter->setAttitude(frame.attitudeFor(heading));
    }
}

void Scenery::widenBorder() {
    constexpr Real headroom = 10;
    const cVector up = upFrame().up();
    const Bounds own = _pshape->tree().bounds().transformed(placement(attitude()));
    const cRealBox& border = pownerbiota()->border();
    const Bounds wider = Bounds{border.locorner(), border.hicorner()}
                             .including(own.lo - up)
                             .including(own.hi + headroom * up);
    replaceBorder(wider.lo, wider.hi);
}

// As for a SpriteModel, the file's +z is the critter's tangent, and its +y the critter's top.
cMatrix Scenery::placement(const cMatrix& attitude) const {
    const Real scale = radius() / _pshape->radius();
    return {scale * attitude.column(1), scale * attitude.column(2), scale * attitude.column(0),
            attitude.lastColumn()};
}

std::vector<cVector> Scenery::places(const std::string& name) const {
    std::vector<cVector> found;
    if (!_pshape) return found;
    for (const Model::Place& node : _pshape->model().places)
        if (isNamed(node.name, name))
            found.push_back(placement(attitude()) * node.transform.lastColumn());
    return found;
}

cVector Scenery::place(const std::string& name) const {
    const std::vector<cVector> found = places(name);
    if (found.empty())
        fail(fmt::format("{} has no node called \"{}\". Names are case-sensitive.", _filename,
                         name));
    return found.front();
}

void Scenery::gatherSolids(const Bounds& region, std::vector<Solid>& solids) const {
    if (!_pshape || radius() <= 0) return;
    const cMatrix toWorld = placement(attitude());
    _pshape->tree().forEachNear(
        region.transformed(inverseOfPlacement(toWorld)),
        [&](const TriangleTree::Triangle& corners) {
            if (const std::optional<Solid> solid = Solid::fromTriangle(
                    toWorld * corners[0], toWorld * corners[1], toWorld * corners[2]))
                solids.push_back(*solid);
        });
}

std::optional<Real> Scenery::distanceAlong(const OkRay& ray, bool /*in3D*/) const {
    if (!_pshape || radius() <= 0) return std::nullopt;
    const auto hit =
        _pshape->tree().firstHit(ray.transformed(inverseOfPlacement(placement(attitude()))));
    return hit ? std::optional(hit->distance) : std::nullopt;
}

void Scenery::update(CPopView* pactiveview, Real dt) {
    Level::update(pactiveview, dt);
    if (age() <= dt && _pshape && solid()) warnIfPlayerIsBuried();
}

// A point is under the ground if, both above and below it, it sees no triangle from the front.
void Scenery::warnIfPlayerIsBuried() const {
    const Vertical vertical = verticalOf(*pplayer());
    const cMatrix toFile = inverseOfPlacement(placement(attitude()));
    const auto look = [&](const cVector& way) {
        return _pshape->tree().firstHit(OkRay{pplayer()->position(), way}.transformed(toFile));
    };
    const auto above = look(vertical.up);
    const auto below = look(-vertical.up);
    // One that is only partly sunk comes up by itself.
    if (vertical.gravity == 0 || !above || above->fromFront || (below && below->fromFront) ||
        above->distance < shapeOf(*pplayer()).half % vertical.up / 2)
        return;
    warnOfLikelyMistake("pop::Scenery " + _filename,
                        fmt::format("The player is {:.2g} units under the ground of {}. Use moveTo "
                                    "to start it above the ground.",
                                    above->distance, _filename));
}

void Scenery::draw(cGraphics* pgraphics, int drawflags) {
    cGraphics& graphics = required(pgraphics, "pop::Scenery::draw");
    if (!visible() || !_pshape) return;
    drawModel(graphics, _pshape->model(), placement(attitudeBetweenTicks(graphics.blend())),
              Rgba::of(psprite()->fillColor(), psprite()->pcolorstyle()->alpha()), drawflags);
}

void Scenery::copy(cCritter* pcritter) {
    Level::copy(pcritter);
    if (const auto* poriginal = dynamic_cast<Scenery*>(pcritter)) {
        _filename = poriginal->_filename;
        _pshape = poriginal->_pshape;
    }
}

void Scenery::Serialize(CArchive& ar) {
    Level::Serialize(ar);
    ar.transfer(_filename);
    // CreateObject makes one with no file.
    if (ar.IsLoading()) _pshape = _filename.empty() ? nullptr : SceneryShape::of(_filename);
}

} // namespace pop

// The order in which things move: first the walls, and then the boxes, from the bottom of each
// stack to its top.
#include "framework/core/internal/bodies/boxphase.h"

#include "framework/core/internal/critteraccess.h"
#include "framework/core/internal/tracing/tracer.h"

namespace pop {

namespace {
constexpr int pushesInATurn = 100;
}

bool BoxPhase::isLoose(const cCritter* critter) {
    return critter && CritterAccess::box(*critter) && !critter->fixedflag() && !critter->isWall() &&
           critter->riding() != Riding::seated;
}

void BoxPhase::run(Real dt) {
    const CritterList::Walk walk(_critters); // so that a collidesWith can destroy nothing
    _dt = dt;
    gather();
    for (const auto& [wall, goal] : _movingWalls) advanceWall(*wall, goal);
    for (const Turn& turn : _turns) takeTurn(*turn.box);
    for (const Turn& turn : _turns) CritterAccess::endSweptMove(*turn.box);
}

void BoxPhase::gather() {
    _obstacles.clear();
    _turns.clear();
    _movingWalls.clear();
    for (const int slot : _critters.oldestFirst()) {
        cCritter* critter = _critters.at(slot);
        if (!critter) continue;
        Body* box = CritterAccess::box(*critter);
        if (!box && !critter->isWall() && !critter->fixedflag()) continue;
        if (critter->solid()) _obstacles.include(*critter);
        if (isLoose(critter)) {
            CritterAccess::place(*critter, critter->position() - box->glide);
            box->travel += std::exchange(box->glide, {});
            int carriers = 0;
            for (const cCritter* below = box->ground; isLoose(below) && carriers < pushesInATurn;
                 below = below->pground())
                ++carriers;
            _turns.push_back({carriers, critter});
        } else if (critter->solid() && critter->position() != critter->oldposition()) {
            _movingWalls.emplace_back(critter, critter->position());
            CritterAccess::place(*critter, critter->oldposition());
        }
    }
    _obstacles.sort();
    std::sort(_turns.begin(), _turns.end(), [](const Turn& a, const Turn& b) {
        return std::pair(a.carriers, a.box->id()) < std::pair(b.carriers, b.box->id());
    });
}

// The wall pushes the boxes in its way, and then goes as far as they have made room for. So it
// waits for a box that it has trapped, and never pushes that into another wall.
void BoxPhase::advanceWall(cCritter& wall, const cVector& goal) {
    const cVector travel = goal - wall.position();
    _inTheWay.clear();
    _obstacles.forEachNear(Obstacles::boundsOf(wall).swept(travel), [&](cCritter& critter) {
        if (isLoose(&critter) && Obstacles::meet(critter, wall)) _inTheWay.push_back(&critter);
    });
    // As the wall sees it, the box moves the other way.
    const auto meeting = [&](const cCritter& box) {
        return SolidsOf::critter(wall).firstHit(shapeOf(box), -travel, verticalOf(box));
    };
    for (cCritter* box : _inTheWay) {
        const auto hit = meeting(*box);
        if (!hit) continue;
        const Vertical vertical = verticalOf(*box);
        const cVector way = vertical.isGround(hit->normal) ? vertical.up : hit->normal;
        const Real depth = (1 - hit->touchTime) * (travel % hit->normal);
        _pushesLeft = pushesInATurn;
        push(wall, *box, depth / (way % hit->normal) * way, Cause::force);
        if (Tracer::current) Tracer::current->noteCollision(*box, typeid(wall));
    }
    Real fraction = 1;
    for (const cCritter* box : _inTheWay) {
        const auto hit = meeting(*box);
        if (hit && (1 - hit->touchTime) * (travel % hit->normal) > slop / 4)
            fraction = std::min(fraction, std::max(hit->touchTime, 0.0f));
    }
    CritterAccess::place(wall, fraction == 1 ? goal : wall.position() + fraction * travel);
    _obstacles.noteMove(wall);
}

void BoxPhase::takeTurn(cCritter& box) {
    const auto blame = [&](const char* cause) {
        if (Tracer::current) Tracer::current->note(box, cause);
    };
    Body& body = *CritterAccess::box(box);
    const Vertical vertical = verticalOf(box);
    _pushesLeft = pushesInATurn;
    blame("another box");
    carry(box);
    blame("its ground");
    shift(box, _obstacles.around(box).wayOut(shapeOf(box), vertical));
    if (std::exchange(body.dropping, false)) {
        // Once it overlaps a one-way floor, that no longer holds it.
        const cVector drop = -4 * slop * vertical.up;
        if (body.grounded &&
            _obstacles.around(box).gap(shapeOf(box).movedBy(drop), false) > -slop) {
            shift(box, drop);
            CritterAccess::deflect(box, box.velocity() + body.carried);
            body.leaveGround();
        }
    }
    cVector travel = std::exchange(body.travel, {});
    if (box.moveBox().isFlat()) travel.setZ(0);
    if (body.grounded && travel % vertical.up <= 0) travel = vertical.level(travel);
    slide(box, travel, Cause::velocity);
    settle(box, travel);
    slowOnGround(box);
    wrapOrNoteEdges(box);
    blame("its box's move");
}

void BoxPhase::wrapOrNoteEdges(cCritter& box) {
    const cVector unwrapped = box.position();
    CritterAccess::checkEdgesOfBox(box);
    if (box.position() == unwrapped) return;
    _obstacles.sort();
    shift(box, _obstacles.around(box).wayOut(shapeOf(box), verticalOf(box)));
}

} // namespace pop

// The solids round a body, and the three questions that moving among them takes.
#pragma once

#include "framework/core/internal/bodies/sweep.h"

#include <vector>

class cCritter;

namespace pop {

/// The way that is up for one body, which decides what counts as its ground.
struct Vertical {
    /// The cosine of 50 degrees, the steepest slope that can be stood on.
    static constexpr Real steepest = 0.6427f;

    cVector up;       ///< against its gravity; if it has none, up the screen or the world
    Real gravity = 0; ///< in units/s²

    bool facesUp(const cVector& normal) const { return normal % up >= steepest; }
    bool isGround(const cVector& normal) const { return gravity > 0 && facesUp(normal); }
    /// The part of a vector that is across its gravity. With no gravity, that is all of it.
    cVector level(const cVector& v) const { return gravity > 0 ? v - (v % up) * up : v; }
};

class Surroundings {
public:
    struct Hit : Impact {
        cCritter* owner; ///< null for the edge of the movebox
        bool oneWay;
    };

    virtual ~Surroundings() = default;

    /// The first solid that the shape runs into on its way.
    std::optional<Hit> firstHit(const BodyShape& shape, const cVector& travel,
                                const Vertical& vertical);
    /// To the nearest solid. Any gap of over a few times the slop may be given as infinite.
    Real gap(const BodyShape& shape, bool withOneWay);
    /// The short move that takes the shape out of all the solids. It is zero if the shape is in
    /// none, or is buried too deep.
    cVector wayOut(const BodyShape& shape, const Vertical& vertical);

protected:
    /// Calls add for each owner that may have solids in the region.
    virtual void gather(const Bounds& region) = 0;
    void add(const cCritter& owner, const Bounds& region);
    void addEdge(const Solid& solid);

private:
    void gatherAfresh(const Bounds& region);

    std::vector<Solid> _solids;
    std::vector<cCritter*> _owners; ///< one for each solid
};

/// The solids of one critter.
class SolidsOf : public Surroundings {
public:
    /// There is one of these for the program, so that a tick allocates nothing. It lasts until the
    /// next call.
    static SolidsOf& critter(const cCritter& owner);

private:
    void gather(const Bounds& region) override { add(*_owner, region); }

    const cCritter* _owner = nullptr;
};

} // namespace pop

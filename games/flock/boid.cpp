#include "games/flock/flock.h"

namespace {

/// A bird looks less far in a bigger flock, so it always has about as many neighbours to watch.
Real sightOf(const cCritter& bird) {
    const cRealBox& sky = bird.pgame()->border();
    return 1.3f * std::sqrt(sky.xsize() * sky.ysize() / bird.pownerbiota()->GetSize());
}

cVector keepWithFlock(const cCritter& bird) {
    const Real sight = sightOf(bird);
    const cCritterArray flockmates =
        bird.pownerbiota()->neighbors(&bird, sight, RUNTIME_CLASS(cCritterBoid));
    if (flockmates.GetSize() == 0) return {};

    cVector separation;
    cVector alignment;
    cVector cohesion;
    for (const cCritter* pmate : flockmates) {
        const cVector offset = (pmate->position() - bird.position()) / sight;
        separation -= offset / (offset.magnitudeSquared() + 0.01f);
        alignment += pmate->velocity() - bird.velocity();
        cohesion += offset;
    }
    return 4 * separation + (4 * alignment + 36 * cohesion) / flockmates.GetSize();
}

cVector fleeHawk(const cCritter& bird) {
    constexpr Real fearRadius = 11;
    const cVector away = bird.position() - bird.pplayer()->position();
    const Real fear = 1 - away.magnitude() / fearRadius;
    return fear > 0 ? 110 * fear * away.direction() : cVector();
}

cVector turnFromEdges(const cCritter& bird) {
    constexpr Real margin = 9;
    cVector inside = bird.position();
    bird.pgame()->border().innerBox(margin).clamp(inside);
    return 3 * cVector2(inside - bird.position());
}

} // namespace

void cListenerBoid::listen(Real /*dt*/, cCritter* pcritter) {
    const cVector cruise =
        3 * (cCritterBoid::CRUISESPEED - pcritter->speed()) * pcritter->tangent();
    pcritter->addAcceleration(cruise + keepWithFlock(*pcritter) + fleeHawk(*pcritter) +
                              turnFromEdges(*pcritter));
}

cCritterBoid::cCritterBoid(cGame* pownergame) : cCritter(pownergame) {
    setListener(new cListenerBoid);
    setSprite(new cPolygon({{4, 0}, {0, 1.2f}, {0, -1.2f}}));
    psprite()->setEdged(FALSE);
    setRadius(0.55f);
    setMaxspeed(FLEESPEED);
    // Without this, every bird would be offered every other bird in every tick.
    setCollideReach(0);
}

// The colour shows the heading, so that each flock stands out. Fright shows as white.
void cCritterBoid::animate(Real dt) {
    using namespace pop::palette;
    cCritter::animate(dt);
    const Real east = (1 + _tangent.x()) / 2;
    const Real north = (1 + _tangent.y()) / 2;
    const COLORREF calm = pop::mixColors(pop::mixColors(pink, indigo, east),
                                         pop::mixColors(coral, cyan, east), north);
    const Real fright = (_speed - CRUISESPEED - 1) / (FLEESPEED - CRUISESPEED - 1);
    psprite()->setFillColor(pop::mixColors(calm, paper, fright));
}

#include "games/spacewar/asteroid.h"

namespace {

struct Traits {
    Real radius;
    Real speed;
    int points;
    COLORREF color;
};

// Small ones are the hardest to hit, so they are worth the most.
constexpr std::array<Traits, 3> traitsBySize = {{
    {0.6f, 2.9f, 50, RGB(255, 150, 215)},
    {1.05f, 2.2f, 20, RGB(214, 138, 255)},
    {1.75f, 1.6f, 10, RGB(158, 136, 255)},
}};

} // namespace

cCritterAsteroid::cCritterAsteroid(cGame* pownergame, Size size, const cVector& position, Real pace)
    : cCritter(pownergame), _size(size), _pace(pace) {
    const Traits& traits = traitsBySize[size];
    auto prock = std::make_unique<cPolygon>();
    prock->setRandomAsteroidPolygon(7 + 2 * size, 9 + 2 * size, 0.2f);
    prock->setColorStyle(pop::neon(traits.color));
    setSprite(std::move(prock));
    setRadius(traits.radius);
    setPrismDz(0.6f * traits.radius);
    setValue(traits.points);
    setCollideReach(0); // it only bounces off what it touches

    moveTo(position);
    setMaxspeed(pace * traits.speed);
    randomizeVelocity(0.6f * maxspeed(), maxspeed());
    setAttitudeToMotionLock(FALSE);
    randomizeSpin(-1.2f, 1.2f);

    addForce(new cForceEvadeBullet(0.7f, 1, TRUE));
    if (pplayer()) addForce(new cForceObjectSeek(pplayer(), 0.35f * pace));
}

void cCritterAsteroid::die() {
    pop::burst(position(), traitsBySize[size()].color, radius());
    playSound(size() == LARGE ? "Explosion" : "Crunch");
    if (size() != SMALL) {
        const auto smaller = static_cast<Size>(size() - 1);
        const cVector apart = cVector2::randomUnitVector();
        for (const cVector& way : {apart, -apart}) {
            const cVector place = position() + traitsBySize[smaller].radius * way;
            auto* ppiece = new cCritterAsteroid(pgame(), smaller, place, _pace);
            ppiece->setTangent(way + 0.4f * tangent());
        }
    }
    cCritter::die();
}

#pragma once

#include "tests/support/landscape.h"
#include "tests/support/support.h"
#include "tests/support/town.h"

namespace test {

/// A game with one scenery. Its player is an avatar that faces north, walks at 6 and jumps by 2.
struct Outdoors {
    enum class Shape : std::uint8_t { box, ball };

    explicit Outdoors(const Landscape& land, const cVector& up = cVector::YAXIS,
                      Shape shape = Shape::box) {
        scratch.write("land.obj", land.text());
        town.setUp(up);
        scenery = new pop::Scenery(scratch.path("land.obj"), &town);
        town.walker();
        town.legs().setJumpHeight(2);
        hero.setRadius(0.5f);
        if (shape == Shape::box) hero.setBox(0.6f, 1);
    }
    /// Drops the hero from there, and gives it a second to land.
    void dropFrom(const cVector& place) {
        hero.moveTo(town.at(place.x(), place.y(), place.z()));
        hero.setVelocity({});
        play.tick(60);
    }
    void face(Real degrees) { hero.setAttitude(hero.upFrame().attitudeFor(pop::radians(degrees))); }
    /// The middle of the hero's underside, with +y up.
    cVector feet() const { return hero.upFrame().toLocal(hero.position()) - cVector(0, 0.5f, 0); }

    Scratch scratch;
    TownPlay play;
    Town& town = play.game();
    cCritter& hero = *town.pplayer();
    pop::Scenery* scenery = nullptr;
};

} // namespace test

// Random play on random maps. No box may ever be inside anything solid.
#include "tests/support/support.h"

#include <random>

namespace {

constexpr int mapColumns = 30;
constexpr int mapRows = 18;
/// An overlap of this much would be a twentieth of a pixel.
constexpr Real allowedOverlap = 0.003f;

/// A map of typed tiles, with lifts that run through it and boxes that are driven at random.
class Wander {
public:
    Wander(unsigned seed, bool gravity) : _random(seed), _play(seed), _gravity(gravity) {
        std::string text;
        for (int row = 0; row < mapRows; ++row, text += '\n')
            for (int column = 0; column < mapColumns; ++column)
                text += _random() % 4 == 0 ? "####-/\\"[_random() % 7] : '.';
        _scratch.write("random.txt", text);
        cGame& game = _play.game();
        game.pplayer()->setSolid(FALSE);
        _map = new pop::TileMap(_scratch.path("random.txt"), &game);
        for (int count = 0; count < 3; ++count) {
            auto* lift = new pop::Mover(cRealBox(anywhere(), between(1, 3), 0.5f), &game);
            lift->setMaxspeed(between(1, 20));
            for (int stop = 0; stop < 3; ++stop) lift->addWaypoint(anywhere());
            _solids.push_back(lift);
        }
        while (_boxes.size() < 25) addBox();
    }

    /// Returns how far the boxes went, in all.
    Real run(int ticks) {
        Real distance = 0;
        for (int tick = 0; tick < ticks; ++tick) {
            for (std::size_t index = 0; index < _boxes.size(); index += 2) urge(*_boxes[index]);
            _play.tick();
            for (const cCritter* box : _boxes) {
                CPPUNIT_ASSERT_MESSAGE("box " + std::to_string(box->id()), isFree(*box));
                distance += box->distanceTo(box->oldposition());
            }
        }
        return distance;
    }

private:
    Real between(Real lo, Real hi) { return lo + (hi - lo) * (_random() % 10000) / 10000; }
    cVector anywhere() {
        const Real x = between(-13, 13);
        return {x, between(-7, 7)};
    }

    void addBox() {
        auto* box = new cCritter(&_play.game());
        const Real width = _random() % 3 == 0 ? 1 : between(0.2f, 1.4f);
        box->setBox(width, _random() % 3 == 0 ? 1 : between(0.2f, 1.8f));
        box->setMaxspeed(1e4f);
        if (_gravity) box->addForce(new cForceGravity);
        do box->moveTo(anywhere());
        while (!isFree(*box));
        _boxes.push_back(box);
        _solids.push_back(box);
    }

    void urge(cCritter& box) {
        const unsigned choice = _random() % 60;
        const Real speed = choice == 0 ? 600 : 12;
        const Real x = between(-speed, speed);
        if (choice < 5) box.setVelocity({x, between(-speed, speed)});
        if (choice == 5) box.dropThrough();
        if (choice > 20) box.setVelocity(box.velocity());
    }

    /// It is worked out from the typed characters, and shares no code with the collisions.
    bool isFree(const cCritter& box) const {
        const cRealBox body = box.realBox().innerBox(allowedOverlap);
        const auto overlaps = [&](const cVector& center, Real halfWidth, Real halfHeight) {
            return std::abs(center.x() - body.midx()) < halfWidth + body.xradius() &&
                   std::abs(center.y() - body.midy()) < halfHeight + body.yradius();
        };
        if (body.lox() < -15 || body.hix() > 15 || body.loy() < -9 || body.hiy() > 9) return false;
        for (Real x = std::floor(body.lox()); x < body.hix(); ++x)
            for (Real y = std::floor(body.loy()); y < body.hiy(); ++y) {
                const int tile = _map->tileAt({x + 0.5f, y + 0.5f});
                if (tile == '#' || (tile == '/' && body.loy() - y < body.hix() - x) ||
                    (tile == '\\' && body.loy() - y < x + 1 - body.lox()))
                    return false;
            }
        return std::none_of(_solids.begin(), _solids.end(), [&](const cCritter* other) {
            if (const auto* lift = dynamic_cast<const cCritterWall*>(other))
                return overlaps(lift->position(), lift->xradius(), lift->yradius());
            const cRealBox otherBody = other->realBox();
            return other != &box &&
                   overlaps(other->position(), otherBody.xradius(), otherBody.yradius());
        });
    }

    std::mt19937 _random;
    test::Scratch _scratch;
    pop::Play<pop::EmptyGame> _play;
    bool _gravity;
    pop::TileMap* _map = nullptr;
    std::vector<cCritter*> _boxes;
    std::vector<cCritter*> _solids;
};

} // namespace

POP_TEST(BoxWander, noBoxIsEverInsideAnythingSolid) {
    for (unsigned seed = 1; seed <= 6; ++seed) CHECK(Wander(seed, seed % 3 != 0).run(400) > 200);
}

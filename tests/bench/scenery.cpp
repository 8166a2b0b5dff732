// What a walker's tick costs, as the scenery under it gains triangles.
#include "tests/bench/race.h"
#include "tests/bench/tables.h"
#include "tests/support/landscape.h"

#include <filesystem>
#include <fstream>
#include <popkit_test.h>

namespace bench {

namespace {

/// Walks in a circle, and jumps now and then.
class CirclingWalker : public cCritter {
public:
    explicit CirclingWalker(cGame* pgame) : cCritter(pgame) {
        setBox(0.6f, 1.7f);
        setMaxspeed(10);
        addForce(new cForceGravity);
    }
    int collidesWith(cCritter* pother) override {
        return pother->isWall() ? cCritter::collidesWith(pother) : cCollider::DONTCOLLIDE;
    }
    void update(CPopView* pview, Real dt) override {
        cCritter::update(pview, dt);
        const bool jumps = onGround() && ++_steps % 120 == 0;
        setVelocity(
            {5 * pop::math::cos(age()), jumps ? 8 : velocity().y(), 5 * pop::math::sin(age())});
    }

private:
    int _steps = 0;
};

Runner walkersOn(const std::string& name, Real side, int cells) {
    const std::filesystem::path file =
        std::filesystem::temp_directory_path() / fmt::format("popkit-hills-{}-{}.obj", side, cells);
    const auto hills = [](Real x, Real z) {
        return 3 * pop::math::sin(x / 7) * pop::math::cos(z / 9);
    };
    std::ofstream(file) << test::Landscape().ground(side, cells, hills).text();
    auto play = std::make_shared<pop::Play<pop::EmptyGame>>();
    new pop::Scenery(file.string(), &play->game());
    std::filesystem::remove(file);
    play->game().pplayer()->setSolid(FALSE);
    for (int index = 0; index < 100; ++index) {
        auto* pwalker = new CirclingWalker(&play->game());
        pwalker->setCollideReach(0);
        const int row = index / 10;
        pwalker->moveTo(cVector(8 * (index % 10) - 36, 5, 8 * row - 40));
    }
    return {name, [play] { play->tick(); }};
}

} // namespace

void sceneryWalkers() {
    race("A tick of 100 walkers on hills",
         {walkersOn("2,048 triangles, 100 units wide", 100, 32),
          walkersOn("204,800 triangles, 1,000 units wide", 1000, 320),
          walkersOn("204,800 triangles, 100 units wide", 100, 320)},
         {.warmUp = 60});
}

} // namespace bench

// Lesson 4. A sprite is how a critter looks. It draws itself round (0, 0), facing along +x, and
// Popkit moves and turns the drawing to match the critter. Steer with the arrow keys.
#include <popkit.h>

class cSpriteChomper : public cSprite {
public:
    // Popkit calls this once in each tick. It is the place to change the sprite's fields.
    void animate(Real dt, cCritter* /*powner*/) override { _time += dt; }

    // Popkit calls this whenever it needs a picture, so it must not change anything.
    void imagedraw(cGraphics* pgraphics, int drawflags) override {
        // The gape is the angle from the x axis to each jaw, in radians.
        const Real gape = 0.45f + 0.4f * pop::math::sin(9 * _time);
        // The outline goes from the centre to the upper jaw, and round the back to the lower one.
        std::vector<cVector> outline = {cVector(0, 0)};
        for (int step = 0; step <= 24; ++step)
            outline.push_back(cVector(_radius, 0).turn(gape + step * (pop::pi - gape) / 12));

        // Each of these styles is filled, and has no edge.
        const cColorStyle yellow(TRUE, FALSE, pop::palette::amber);
        const cColorStyle dark(TRUE, FALSE, pop::palette::night);
        pgraphics->drawprism(outline, prismDz(), &yellow, drawflags);
        pgraphics->drawcircle(cVector(0, 0.55f * _radius, prismDz()), 0.15f * _radius, &dark,
                              drawflags);
    }

private:
    Real _time = 0; ///< In seconds.
};

class cGameChomper : public cGame {
public:
    cGameChomper() {
        auto* pchomper = new cCritter(this);
        pchomper->setSprite(new cSpriteChomper);
        pchomper->setRadius(1.2f);
        pchomper->setListener(new cListenerArrow);
        setPlayer(pchomper);
    }
    void seedCritters() override {}
};

int main(int argc, char** argv) {
    return pop::run<cGameChomper>(argc, argv);
}

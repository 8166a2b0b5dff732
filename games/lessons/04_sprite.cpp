// Lesson 4. A sprite is how a critter looks. It draws round the origin, with its nose along +x.
#include <popkit.h>

class cSpriteChomper : public cSprite {
public:
    // Change things here, once a tick, and never while drawing.
    void animate(Real dt, cCritter* /*powner*/) override { _time += dt; }

    void imagedraw(cGraphics* pgraphics, int drawflags) override {
        const Real gape = 0.45f + 0.4f * pop::math::sin(9 * _time);
        std::vector<cVector> outline = {cVector(0, 0)};
        for (int step = 0; step <= 24; ++step)
            outline.push_back(cVector(_radius, 0).turn(gape + step * (pop::pi - gape) / 12));

        const cColorStyle yellow(TRUE, FALSE, pop::palette::amber);
        const cColorStyle dark(TRUE, FALSE, pop::palette::night);
        pgraphics->drawprism(outline, prismDz(), &yellow, drawflags);
        pgraphics->drawcircle(cVector(0, 0.55f * _radius, prismDz()), 0.15f * _radius, &dark,
                              drawflags);
    }

private:
    Real _time = 0;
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

#include "framework/core/internal/world.h"
#include "tests/render/studio.h"
#include "tests/sprites/artfolder.h"

namespace {

class CritterChimney : public cCritter {
public:
    explicit CritterChimney(cGame* pgame = nullptr) : cCritter(pgame) {}
    void update(CPopView* pview, Real dt) override {
        cCritter::update(pview, dt);
        smoke.emit(position());
    }
    pop::Emitter smoke{.life = 100};
    POP_FIELDS(CritterChimney, cCritter, smoke)
};

const std::vector<pop::Shape>& shapesIn(CPopView& view) {
    return view.OnDraw().world.shapes;
}

} // namespace

POP_TEST(Emitter, aStreamKeepsItsRateAndLeavesTheGameAlone) {
    pop::Play<test::Arena> plain;
    plain.tick(120);
    const std::uint64_t hash = plain.hash();
    const Real roll = cRandomizer::pinstance()->randomReal();

    pop::Play<test::Arena> smoky;
    for (int tick = 0; tick < 120; ++tick) {
        smoky.tick();
        pop::Emitter{.rate = 25, .life = 10}.emit({});
    }
    CHECK_EQUAL(50, pop::World::of(smoky.game()).particles.count());
    CHECK_EQUAL(hash, smoky.hash());
    CHECK_EQUAL(roll, cRandomizer::pinstance()->randomReal());
    pop::Emitter{.life = 0.1f}.burst({}, 2'000'000'000);
    CHECK_EQUAL(20000, pop::World::of(smoky.game()).particles.count());
    smoky.tick(7);
    CHECK_EQUAL(50, pop::World::of(smoky.game()).particles.count());
}

POP_TEST(Emitter, particlesKeepToTheirSpreadAndFall) {
    for (const Real depth : {0, 12}) {
        pop::Play<test::Arena> play;
        play.game().setBorder(24, 16, depth);
        pop::Emitter{.life = 9, .speed = 4, .direction = {1, 0}, .spread = 0.3f, .gravity = {0, -6}}
            .burst({}, 100);
        play.tick(60);
        Real widest = 0;
        for (const pop::Shape& shape : shapesIn(play.view())) {
            if (!shape.mesh->particle) continue;
            const cVector thrown = shape.model.lastColumn() - cVector(0, -3);
            CHECK(thrown.magnitude() > 1.99f && thrown.magnitude() < 4.01f);
            CHECK(depth > 0 || thrown.z() == 0);
            widest = std::max(widest, std::acos(std::min(thrown.direction().x(), 1.0f)));
        }
        POP_ASSERT_NEAR(0.29, widest, 0.012);
    }
}

POP_TEST(Emitter, itsColoursChangeOverLifeOnItsLayerInOneCallAndSniffIgnoresIt) {
    const test::ArtFolder art;
    art.stripes("white.png", {CN_WHITE}, 2, 2);
    test::Studio studio;
    studio.block({2, 0}, test::green);
    studio.shoot();
    const int calls = studio.renderer.drawCalls();
    const pop::Emitter emitter{.picture = "white.png",
                               .speed = 0,
                               .size = 4,
                               .colors = {test::red, test::blue},
                               .layer = -1};
    emitter.burst({}, 500);
    studio.shoot();
    CHECK_EQUAL(calls + 1, studio.renderer.drawCalls());
    CHECK(studio.at(270, 200) == test::red && studio.at(340, 200) == test::green);
    CHECK_EQUAL(pop::palette::night, studio.view().sniff({-1, 0}));
    studio.tick(41);
    studio.shoot();
    CHECK(GetBValue(studio.at(270, 200)) > 2 * GetRValue(studio.at(270, 200)));
}

POP_TEST(Emitter, asAListedFieldItIsSavedAndHashed) {
    pop::Play<test::Arena> play;
    CritterChimney& chimney = *play.game().ball<CritterChimney>({});
    const std::uint64_t before = play.hash();
    chimney.smoke = {.picture = "puff.png", .rate = 7, .colors = {CN_RED, CN_BLUE}, .layer = 2};
    CHECK(before != play.hash());

    CArchive out;
    out << &chimney;
    CArchive in(out.bytes());
    CritterChimney* ploaded = nullptr;
    in >> ploaded;
    const std::unique_ptr<CritterChimney> twin(ploaded);
    CHECK(twin->smoke.picture == "puff.png" && twin->smoke.rate == 7 && twin->smoke.layer == 2);
    CHECK(twin->smoke.colors == chimney.smoke.colors);
}

POP_TEST(Bursts, anAmberOneIsAmberOverADaytimeSky) {
    test::Studio studio;
    pop::burst({}, pop::palette::amber, 2);
    studio.tick(12);
    pop::DrawList list = studio.view().OnDraw();
    list.clearColor = pop::Rgba::of(RGB(135, 206, 235));
    studio.renderer.draw(list);
    studio.image = studio.renderer.readPixels();
    int amber = 0;
    int white = 0;
    for (int y = 50; y < 350; ++y) {
        for (int x = 150; x < 450; ++x) {
            const COLORREF color = studio.at(x, y);
            amber += GetRValue(color) > GetBValue(color) + 60;
            white += GetRValue(color) > 225 && GetBValue(color) > 225;
        }
    }
    CHECK(amber > 200);
    CHECK(white < amber / 10);
}

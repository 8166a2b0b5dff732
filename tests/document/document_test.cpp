#include "tests/support/support.h"

#include "framework/graphics/internal/drawlist.h"

using test::Arena;
using Kind = pop::Command::Kind;

POP_TEST(Document, splitsIntoAtMostFourViewsThatShareTheArea) {
    pop::Play<Arena> play;
    for (int count = 1; count <= 5; ++count) {
        play.command({Kind::split, count});
        play.tick();
        CHECK_EQUAL(std::min(count, 4), play.doc().viewCount());
        int area = 0;
        for (int index = 0; index < play.doc().viewCount(); ++index)
            area += play.doc().view(index)->cx() * play.doc().view(index)->cy();
        CHECK_EQUAL(800 * 600, area);
    }
}

POP_TEST(Document, everyViewerListensButOnlyTheActiveOneHearsKeys) {
    pop::Play<Arena> play;
    play.command({Kind::split, 2});
    play.tick();
    int listens = 0;
    int keysHeard = 0;
    play.doc().view(0)->pviewpointcritter()->setListener(new test::CallListener([&](cCritter* p) {
        ++listens;
        keysHeard += p->pgame()->pcontroller()->keyon(VK_LEFT);
    }));
    play.script("pointer 700 300\ntap LButton\nhold Ctrl+Left 12");
    CHECK(listens == 14 && keysHeard == 0 && play.view().index() == 1);
    CHECK_NEAR(1, play.view().pviewpointcritter()->position().x());
    CHECK(play.game().pcontroller()->pointer() == CPoint(300, 300));
}

POP_TEST(Document, howAGameIsWatchedDoesNotChangeIt) {
    pop::Play<cGame> plain(5);
    pop::Play<cGame> watched(5);
    watched.command({Kind::split, 4});
    watched.command({Kind::viewMode, static_cast<int>(pop::ViewMode::ride)});
    for (auto* play : {&plain, &watched}) {
        play->command({Kind::restart});
        play->script("hold Space 90");
    }
    CHECK_EQUAL(plain.game().pbiota()->GetSize(), watched.game().pbiota()->GetSize());
    for (int index = 0; index < plain.game().pbiota()->GetSize(); ++index)
        CHECK_EQUAL(plain.game().pbiota()->GetAt(index)->position(),
                    watched.game().pbiota()->GetAt(index)->position());
}

POP_TEST(Document, F1_twinsStayAlikeWhetherOrNotTheyAreDrawn) {
    struct Sloppy : cGame {
        void adjustGameParameters() override { pplayer()->addScore(std::rand() % 7); }
        void drawHud(pop::Hud& /*hud*/) override {
            sink += cRandomizer::pinstance()->random() + std::rand();
        }
        std::uint32_t sink = 0;
    };
    pop::Play<Sloppy> unseen(3);
    pop::Play<Sloppy> seen(3);
    for (int tick = 0; tick < 120; ++tick) {
        for (auto* play : {&unseen, &seen}) play->script("hold Space 1");
        for (int frame = 0; frame < tick % 3; ++frame) seen.view().OnDraw(0.3f);
        CHECK_EQUAL(unseen.hash(), seen.hash());
    }
    CHECK(pop::Play<Sloppy>(3).hash() != pop::Play<Sloppy>(4).hash());
}

POP_TEST(Document, aPlayerDeletedLateInATickIsReplacedWithinIt) {
    struct Scored : Arena {
        void drawHud(pop::Hud& hud) override { hud.text(std::to_string(score()), 0, 0); }
    };
    pop::Play<Scored> unseen;
    pop::Play<Scored> seen;
    for (auto* play : {&unseen, &seen}) {
        play->view().pviewpointcritter()->setListener(
            new test::CallListener([](cCritter* p) { delete p->pplayer(); }));
        play->tick();
        if (play == &seen) play->view().OnDraw();
        play->tick();
    }
    CHECK_EQUAL(unseen.hash(), seen.hash());
}

POP_TEST(Document, aPauseStopsTheGameButNotTheViewer) {
    pop::Play<cGame> play;
    play.command({Kind::pause, 1});
    play.script("hold Ctrl+Left 12");
    CHECK_EQUAL(0, play.game().age());
    CHECK_NEAR(1, play.view().pviewpointcritter()->position().x());
    CHECK_CONTAINS(play.game().statusMessage().str(), "paused");
}

POP_TEST(Document, aGameSwappedDuringATickLastsToItsEnd) {
    pop::Play<Arena> play;
    play.game().pilot(
        new test::CallListener([&](cCritter*) { play.doc().setGameClass(RUNTIME_CLASS(cGame)); }));
    play.tick(2);
    CHECK_EQUAL(9, play.doc().pbiota()->GetSize());
    CHECK(play.view().pviewpointcritter()->pgame() == play.doc().pgame());
    CHECK_FAILS(play.doc().setGameClass(RUNTIME_CLASS(cCritter)), "not derived from cGame");
}

POP_TEST(View, anyGameCanBeSeenEitherWay) {
    pop::Play<Arena> flat(pop::Launch{.view = pop::ViewMode::fly});
    CHECK(flat.view().pgraphicsclass() == RUNTIME_CLASS(cGraphicsOpenGL));
    CHECK(
        flat.view().pviewpointcritter()->plistener()->IsKindOf(RUNTIME_CLASS(cListenerViewerFly)));
    CHECK(!flat.view().OnDraw().world.painted);
    pop::Play<test::DeepArena> deep(pop::Launch{.view = pop::ViewMode::flat});
    CHECK(!deep.view().pviewpointcritter()->perspective() && deep.view().OnDraw().world.painted);
}

POP_TEST(View, F18_worksWhenInitializeViewSkipsItsBase) {
    struct Bare : Arena {
        void initializeView(CPopView* /*pview*/) override {}
    };
    pop::Play<Bare> play;
    CHECK(play.view().pgraphicsclass() == RUNTIME_CLASS(cGraphicsMFC));
    CHECK(!play.view().OnDraw().world.shapes.empty());
}

POP_TEST(View, F16_aResetKeepsPerspectiveAndAspect) {
    pop::Play<test::DeepArena> play(pop::Launch{.size = {1000, 400}});
    const cCritterViewer& viewer = *play.view().pviewpointcritter();
    play.tick();
    const cMatrix projection = viewer.projectionMatrix();
    play.script("hold Ctrl+Left+Insert 20");
    play.command({Kind::resetViewpoint});
    play.tick();
    CHECK(viewer.perspective() && viewer.aspect() == 2.5f &&
          viewer.projectionMatrix() == projection);
}

POP_TEST(View, F16_aMinimisedWindowChangesNothing) {
    pop::Play<test::DeepArena> play;
    const cVector picked = play.view().pixelToVector(600, 150);
    for (const CPoint size : {CPoint(0, 0), CPoint(800, 0), CPoint(800, 600)}) {
        play.command({Kind::resize, size.x, size.y});
        play.tick();
        CHECK_NEAR(picked, play.view().pixelToVector(600, 150));
    }
}

POP_TEST(View, aPixelsPointIsDrawnAtThatPixel) {
    for (const pop::ViewMode mode :
         {pop::ViewMode::flat, pop::ViewMode::fly, pop::ViewMode::ride}) {
        pop::Play<Arena> play(pop::Launch{.view = mode});
        CPoint pixel;
        Real depth = 0;
        play.view().vectorToPixel(play.view().pixelToVector(610, 450), pixel.x, pixel.y, depth);
        CHECK(pixel == CPoint(610, 450) && depth > 0);
    }
    CHECK_NEAR(cVector(6, 4.5f), pop::Play<Arena>().view().pixelToVector(600, 150));
}

// What a menu does while time is stopped, and faults that a window meets outside a tick.
#include "tests/ui/visitor.h"

#include "framework/base/internal/files.h"

#include <filesystem>

using test::Visitor;

namespace {

class cGameLevelOne : public pop::EmptyGame {
public:
    void initializeView(CPopView* pview) override { _pdoc = pview->GetDocument(); }
    void restart() override {
        if (throws) throw std::runtime_error("no level two");
        _pdoc->setGameClass(RUNTIME_CLASS(cGame));
        CHECK(_pdoc->pgame() == this);
    }
    void drawHud(pop::Hud& /*hud*/) override {
        if (GetTickCount() >= hudFailsAt) throw std::runtime_error("no font");
    }
    bool throws = false;
    DWORD hudFailsAt = 1'000'000;

private:
    CPopDoc* _pdoc = nullptr;
};

struct AtLevelOne : Visitor {
    AtLevelOne() : Visitor(pop::GameEntry{"one", pop::makeGame<cGameLevelOne>}) {}
    cGameLevelOne& level() { return dynamic_cast<cGameLevelOne&>(game()); }
};

} // namespace

POP_TEST(StoppedTime, aRestartThatChangesTheGamesClassWaitsForItsCallToEnd) {
    AtLevelOne visitor;
    visitor.press(SDL_SCANCODE_F8);
    visitor.press(SDL_SCANCODE_N, KMOD_LCTRL);
    CHECK_EQUAL("cGame", pop::className(visitor.game()));
    CHECK(!visitor.session().fault());
}

POP_TEST(StoppedTime, aRestartThatThrowsIsRecordedAndCanBeUndone) {
    AtLevelOne visitor;
    const pop::LogCapture log;
    visitor.level().throws = true;
    visitor.press(SDL_SCANCODE_F8);
    const std::size_t before = visitor.session().place();
    visitor.press(SDL_SCANCODE_N, KMOD_LCTRL);
    CHECK(visitor.sees("no level two"));
    CHECK_CONTAINS(log.text(), "in cGameLevelOne::restart.\nTo see it again: ");
    CHECK(visitor.session().timeline().inputAt(before).commands.at(0).kind ==
          pop::Command::Kind::restart);
    visitor.press(SDL_SCANCODE_F7);
    CHECK(!visitor.session().fault() && visitor.session().place() == before);
}

POP_TEST(StoppedTime, anExceptionInDrawingStopsTheWindowAndIsReportedOnce) {
    AtLevelOne visitor;
    const pop::LogCapture log;
    visitor.level().hudFailsAt = GetTickCount() + 20;
    visitor.runFrames(8);
    CHECK(visitor.sees("no font") && visitor.sees("cGameLevelOne::drawHud"));
    CHECK_EQUAL(1, log.lines().size());
    visitor.press(SDL_SCANCODE_F7);
    CHECK(!visitor.session().fault());
}

POP_TEST(StoppedTime, aSaveThatIsRefusedIsNotInTheRecording) {
    struct Careless : pop::EmptyGame {
        void Serialize(CArchive& ar) override {
            EmptyGame::Serialize(ar);
            ar << 1;
        }
        CRuntimeClass* GetRuntimeClass() const override {
            static CRuntimeClass record("Careless", typeid(Careless), &EmptyGame::GetThisClass,
                                        []() -> CObject* { return new Careless; });
            return &record;
        }
    };
    AtLevelOne visitor;
    pop::Play<Careless>().save("bad");
    const std::size_t before = visitor.session().timeline().size();
    CHECK_FAILS(visitor.session().load("bad"), "The save cannot be loaded");
    CHECK(!visitor.session().fault() && visitor.session().timeline().size() == before);
    visitor.runFrames(2);
    CHECK_EQUAL(before + 2, visitor.session().place());
}

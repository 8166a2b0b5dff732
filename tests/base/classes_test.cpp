#include "tests/support/support.h"

// As when two students each bring a class of the same name to one project.
namespace first {
class cCritterTwin : public cCritter {
    DECLARE_SERIAL(cCritterTwin)
};
IMPLEMENT_SERIAL(cCritterTwin, cCritter, 0)
} // namespace first

namespace second {
class cCritterTwin : public cCritter {
    DECLARE_SERIAL(cCritterTwin)
};
IMPLEMENT_SERIAL(cCritterTwin, cCritter, 0)
} // namespace second

POP_TEST(Classes, twoOfOneNameRunAndCloneButAreNotSaved) {
    pop::Play<pop::EmptyGame> play;
    auto* twin = new second::cCritterTwin;
    play.game().add(twin);
    play.tick();
    const std::unique_ptr<cCritter> copy(twin->clone());
    CHECK(copy->IsKindOf(RUNTIME_CLASS(second::cCritterTwin)));
    CHECK(!copy->IsKindOf(RUNTIME_CLASS(first::cCritterTwin)));
    CHECK_FAILS(play.save(test::Scratch().path("s")), "Two classes are named cCritterTwin");
}

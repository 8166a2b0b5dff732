#include "tests/support/menagerie.h"
#include "tests/support/support.h"

namespace {

struct DividesBySpeed : cListener {
    void listen(Real /*dt*/, cCritter* pcritter) override {
        pcritter->addAcceleration(pcritter->velocity() / pcritter->speed());
    }
};

struct CountsInAStatic : cForce {
    cVector force(cCritter* /*pcritter*/) override {
        static int calls = 0;
        return cVector(++calls % 7, 0);
    }
};

class ForgetsItsAngle : public OkCamera {
    DECLARE_SERIAL(ForgetsItsAngle)
public:
    void updateForTarget(const OkObject* /*target*/, float dt) override {
        setRotation(0, _angle += dt, 0);
    }

private:
    Real _angle = 0;
};
IMPLEMENT_SERIAL(ForgetsItsAngle, OkCamera, 0)

} // namespace

POP_TEST(Checks, catchANaNAStaticAndAFieldThatIsNotSaved) {
    CHECK_CONTAINS(test::failureOf([] { pop::checkListener<DividesBySpeed>(); }),
                   "DividesBySpeed made a NaN");
    CHECK_CONTAINS(test::failureOf([] { pop::checkForce<CountsInAStatic>(); }),
                   "Look for a static");
    CHECK_CONTAINS(test::failureOf([] { pop::checkCamera<ForgetsItsAngle>(); }),
                   "after a save and a load");
}

POP_TEST(Checks, passEveryStockListenerForceAndCamera) {
    int checked = 0;
    for (const CRuntimeClass* pclass : test::builtInClasses()) {
        const auto isA = [&](const CRuntimeClass* pbase) {
            return pclass->IsDerivedFrom(pbase) && ++checked > 0;
        };
        if (isA(RUNTIME_CLASS(cListener)))
            pop::checkListener(
                [&](cGame&) { return static_cast<cListener*>(pclass->CreateObject()); });
        if (isA(RUNTIME_CLASS(cForce)))
            pop::checkForce([&](cGame&) { return static_cast<cForce*>(pclass->CreateObject()); });
        if (isA(RUNTIME_CLASS(OkCamera)))
            pop::checkCamera(
                [&](cGame&) { return static_cast<OkCamera*>(pclass->CreateObject()); });
    }
    CHECK(checked > 30);
}

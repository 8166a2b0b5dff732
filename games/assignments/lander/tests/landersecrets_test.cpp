// Every test in this file is hidden, so a handout leaves out the whole file, with its faults.
#include "landermarking.h"

namespace landermarking {

class EngineCutsJets : public RightListener {
    int side(const cController& keys) const override {
        return keys.keyonplain(VK_UP) ? 0 : RightListener::side(keys);
    }
};

class FuelBelowZero : public RightListener {
    void burn(Real litres) override { _fuel -= litres; }
};

class OpposedJetsBurn : public RightListener {
    Real burnRate(const cController& keys) const override {
        const bool both = keys.keyonplain(VK_LEFT) && keys.keyonplain(VK_RIGHT);
        return RightListener::burnRate(keys) + (both ? 6 : 0);
    }
};

} // namespace landermarking

POP_TEST(Lander, catchesSecretFaultA) {
    POP_HIDDEN();
    landermarking::expectCaught<landermarking::EngineCutsJets>(
        "the jets stop while the engine fires");
}

POP_TEST(Lander, catchesSecretFaultB) {
    POP_HIDDEN();
    landermarking::expectCaught<landermarking::FuelBelowZero>("the fuel goes below 0");
}

POP_TEST(Lander, catchesSecretFaultC) {
    POP_HIDDEN();
    landermarking::expectCaught<landermarking::OpposedJetsBurn>(
        "Left and Right together burn fuel");
}

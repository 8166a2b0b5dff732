// Each of these tests plants one fault in the listener, and passes if your suite notices it.
#include "landermarking.h"

namespace landermarking {

class WeakEngine : public RightListener {
    cVector thrust(const cController& keys) const override {
        const cVector full = RightListener::thrust(keys);
        return cVector(full.x(), 0.95f * full.y());
    }
};

class BackwardJet : public RightListener {
    int side(const cController& keys) const override { return std::abs(RightListener::side(keys)); }
};

class FreeJets : public RightListener {
    Real burnRate(const cController& keys) const override {
        return keys.keyonplain(VK_UP) ? 10 : 0;
    }
};

class FliesOnEmpty : public RightListener {
    bool hasFuel() const override { return _fuel >= 0; }
};

class RepeatingBoost : public RightListener {
    bool wantsBoost(const cController& keys) const override { return keys.keyonplain(VK_SPACE); }
};

class RefusesLastBoost : public RightListener {
    bool canAffordBoost() const override { return _fuel > 15; }
};

} // namespace landermarking

POP_TEST(Lander, catchesAWeakEngine) {
    landermarking::expectCaught<landermarking::WeakEngine>("the engine is 5% too weak");
}

POP_TEST(Lander, catchesABackwardJet) {
    landermarking::expectCaught<landermarking::BackwardJet>("Left pushes the lander to the right");
}

POP_TEST(Lander, catchesFreeJets) {
    landermarking::expectCaught<landermarking::FreeJets>("the side jets burn no fuel");
}

POP_TEST(Lander, catchesFlyingOnEmpty) {
    POP_POINTS(2);
    landermarking::expectCaught<landermarking::FliesOnEmpty>(
        "the engine and the jets still push when the tank is empty");
}

POP_TEST(Lander, catchesARepeatingBoost) {
    landermarking::expectCaught<landermarking::RepeatingBoost>(
        "holding Space gives a boost in every tick");
}

POP_TEST(Lander, catchesARefusedBoost) {
    landermarking::expectCaught<landermarking::RefusesLastBoost>(
        "a boost is refused when there is exactly enough fuel for it");
}

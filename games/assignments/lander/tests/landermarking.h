// How the marking tests run your suite. You need not read this.
#pragma once

#include "landerlistener.h"

#include <popkit_test.h>

#include <cppunit/Exception.h>
#include <cppunit/TestFailure.h>
#include <cppunit/TestResult.h>
#include <cppunit/TestResultCollector.h>

namespace landermarking {

/// A right listener, which shares no code with the game's. Each fault overrides one of its steps.
class RightListener : public cListenerLander {
public:
    Real fuel() const override { return _fuel; }
    void setFuel(Real litres) override { _fuel = std::clamp(litres, 0.0f, 100.0f); }

    void listen(Real dt, cCritter* pcritter) override {
        const cController& keys = *pcritter->pgame()->pcontroller();
        if (wantsBoost(keys) && canAffordBoost()) {
            pcritter->addVelocity(cVector(0, 2));
            setFuel(_fuel - 15);
        }
        if (hasFuel()) pcritter->addAcceleration(thrust(keys));
        burn(burnRate(keys) * dt);
    }

protected:
    virtual bool wantsBoost(const cController& keys) const {
        return keys.keyonplainsingle(VK_SPACE);
    }
    virtual bool canAffordBoost() const { return _fuel >= 15; }
    virtual bool hasFuel() const { return _fuel > 0; }
    /// It is -1 for a push to the left, 1 for a push to the right, and 0 for none.
    virtual int side(const cController& keys) const {
        return (keys.keyonplain(VK_RIGHT) ? 1 : 0) - (keys.keyonplain(VK_LEFT) ? 1 : 0);
    }
    /// The acceleration, in units/s².
    virtual cVector thrust(const cController& keys) const {
        return cVector(2.0f * side(keys), keys.keyonplain(VK_UP) ? 4 : 0);
    }
    /// The fuel that these keys burn, in litres/s.
    virtual Real burnRate(const cController& keys) const {
        return (keys.keyonplain(VK_UP) ? 10 : 0) + (side(keys) != 0 ? 3 : 0);
    }
    virtual void burn(Real litres) { setFuel(_fuel - litres); }

    Real _fuel = 100;
};

/// This is right too, but it makes the other choice wherever the rules leave one. It changes the
/// velocity itself, gives no push in a tick that it cannot pay for, pays for a boost last, and
/// rounds differently.
class OtherRightListener : public cListenerLander {
public:
    Real fuel() const override { return static_cast<Real>(_fuel); }
    void setFuel(Real litres) override { _fuel = std::clamp(litres, 0.0f, 100.0f); }

    void listen(Real dt, cCritter* pcritter) override {
        const cController& keys = *pcritter->pgame()->pcontroller();
        const Real up = keys.keyonplain(VK_UP) ? 1 : 0;
        const Real side = (keys.keyonplain(VK_RIGHT) ? 1 : 0) - (keys.keyonplain(VK_LEFT) ? 1 : 0);
        const double cost = (10.0 * up + 3.0 * std::abs(side)) * dt;
        if (_fuel >= cost) pcritter->addVelocity(dt * cVector(2 * side, 4 * up));
        _fuel = std::max(_fuel - cost, 0.0);
        if (keys.keyonplainsingle(VK_SPACE) && _fuel >= 15) {
            pcritter->addVelocity(cVector(0, 2));
            _fuel -= 15;
        }
    }

private:
    double _fuel = 100;
};

/// The result of running the student's whole suite on one kind of listener.
struct SuiteRun {
    int tests = 0;
    int listenersMade = 0;
    std::string failures; ///< It is empty if every test passed.
};

inline std::string describe(const CppUnit::TestFailure& failure) {
    const CppUnit::SourceLine where = failure.sourceLine();
    std::string text = "\n" + failure.failedTestName();
    if (where.isValid())
        text += ", at " + where.fileName() + ":" + std::to_string(where.lineNumber());
    return text + "\n" + failure.thrownException()->what();
}

template <class Listener> SuiteRun runSuiteOn() {
    SuiteRun run;
    const auto usualFactory = std::exchange(newLanderListener, [&run] {
        ++run.listenersMade;
        return new Listener;
    });
    const std::unique_ptr<CppUnit::Test> suite(
        CppUnit::TestFactoryRegistry::getRegistry("Lander").makeTest());
    CppUnit::TestResultCollector collector;
    CppUnit::TestResult result;
    result.addListener(&collector);
    suite->run(&result);
    run.tests = collector.runTests();
    for (const CppUnit::TestFailure* pfailure : collector.failures())
        run.failures += describe(*pfailure);

    // Popkit's picture is of the last tick that was played, so make that the first failure's.
    CppUnit::TestResult ignored;
    if (!collector.wasSuccessful()) collector.failures().front()->failedTest()->run(&ignored);
    newLanderListener = usualFactory;
    return run;
}

/// Fails the marking test. It gives no line, since the lines of this file would help nobody.
inline void require(bool holds, const std::string& advice) {
    if (!holds) CppUnit::Asserter::fail(advice);
}

/// Passes only if the suite passes on both right listeners, and fails on the faulty one.
template <class Faulty> void expectCaught(const std::string& fault) {
    const SuiteRun right = runSuiteOn<RightListener>();
    require(right.tests > 0, "There are no tests in the suite \"Lander\". List each one with "
                             "CPPUNIT_TEST, and keep the last line of the starter's file.");
    require(right.listenersMade > 0,
            "Your tests must get their listener from newLanderListener().");
    require(right.failures.empty(),
            "Your tests fail on a RIGHT listener, so they earn nothing yet. Mend these:" +
                right.failures);

    const SuiteRun other = runSuiteOn<OtherRightListener>();
    require(other.failures.empty(),
            "Your tests pass on one right listener and fail on another, so they ask for more than "
            "the rules do. See \"What the rules leave open\" in the brief, and mend these:" +
                other.failures);

    require(!runSuiteOn<Faulty>().failures.empty(), "Your suite ran " +
                                                        std::to_string(right.tests) +
                                                        (right.tests == 1 ? " test" : " tests") +
                                                        ", and did not notice that " + fault + ".");
}

} // namespace landermarking

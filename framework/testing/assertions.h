// Short forms for CppUnit tests. CppUnit's own fixtures and macros work beside them.
#pragma once

#include "framework/math/vector.h"

#if !__has_include(<cppunit/Test.h>)
#error "Tests need CppUnit. Install it (on Debian: libcppunit-dev), and build Popkit again."
#endif
#include <cppunit/extensions/HelperMacros.h>

namespace pop {

/// Fails the test unless the numbers differ by at most `tolerance`. Call it through
/// POP_ASSERT_NEAR.
void assertNear(double expected, double actual, double tolerance, const char* expression,
                const CppUnit::SourceLine& where);
/// Fails the test unless the distance between the vectors is at most `tolerance`. Call it through
/// POP_ASSERT_NEAR.
void assertNear(const cVector& expected, const cVector& actual, double tolerance,
                const char* expression, const CppUnit::SourceLine& where);

/// Sets how many points the running test is worth. Call it through POP_POINTS.
void setTestPoints(double points);
/// Hides the running test's details from students. Call it through POP_HIDDEN.
void hideTest();

/// Adds a function to CppUnit's registry as a test, for as long as this object exists.
class RegisteredTest : private CppUnit::TestFactory {
public:
    /// Registers `body` as a test called `name`. Use POP_TEST, which calls this for you.
    RegisteredTest(const char* name, void (*body)());
    ~RegisteredTest() override;

private:
    CppUnit::Test* makeTest() override;

    const char* _name;
    void (*_body)();
};

} // namespace pop

/// Fails the test unless `actual` is within `tolerance` of `expected`. It works for numbers and for
/// vectors, and a NaN always fails: `POP_ASSERT_NEAR(5, pcritter->speed(), 0.01);`
#define POP_ASSERT_NEAR(expected, actual, tolerance)                                               \
    ::pop::assertNear((expected), (actual), (tolerance), #actual, CPPUNIT_SOURCELINE())

/// Sets how many points a test is worth. Make it the test's first statement. The default is 1.
#define POP_POINTS(points) ::pop::setTestPoints(points)

/// Hides a test from students. Their feedback gives its name and its points, but not its input or
/// its failure message, and a handout leaves it out. Put it at the start of the test.
#define POP_HIDDEN() ::pop::hideTest()

/// Defines a test that needs no fixture class: `POP_TEST(Hover, risesWhileUpIsHeld) { ... }`
#define POP_TEST(Suite, name)                                                                      \
    static void Suite##_##name();                                                                  \
    static const ::pop::RegisteredTest registered_##Suite##_##name(#Suite "::" #name,              \
                                                                   Suite##_##name);                \
    static void Suite##_##name()

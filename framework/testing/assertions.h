// Short forms for CppUnit tests. CppUnit's own fixtures and macros work beside them.
#pragma once

#include "framework/math/vector.h"

#if !__has_include(<cppunit/Test.h>)
#error "Tests need CppUnit. Install it (on Debian: libcppunit-dev), and build Popkit again."
#endif
#include <cppunit/extensions/HelperMacros.h>

namespace pop {

/// Behind POP_ASSERT_NEAR.
void assertNear(double expected, double actual, double tolerance, const char* expression,
                const CppUnit::SourceLine& where);
/// The tolerance is on the distance between the two.
void assertNear(const cVector& expected, const cVector& actual, double tolerance,
                const char* expression, const CppUnit::SourceLine& where);

/// Behind POP_POINTS.
void setTestPoints(double points);
/// Behind POP_HIDDEN.
void hideTest();

/// Adds a function to CppUnit's registry as a test, for as long as this lives.
class RegisteredTest : private CppUnit::TestFactory {
public:
    RegisteredTest(const char* name, void (*body)()); ///< POP_TEST makes these
    ~RegisteredTest() override;

private:
    CppUnit::Test* makeTest() override;

    const char* _name;
    void (*_body)();
};

} // namespace pop

/// For numbers and vectors. A NaN is near nothing.
#define POP_ASSERT_NEAR(expected, actual, tolerance)                                               \
    ::pop::assertNear((expected), (actual), (tolerance), #actual, CPPUNIT_SOURCELINE())

/// What a test is worth. Make it the test's first statement. Without it, a test is worth 1.
#define POP_POINTS(points) ::pop::setTestPoints(points)

/// Keeps a test from students. Their feedback gives its name and its points, and nothing of its
/// input or its message, and a handout leaves it out. Put it at the start of the test.
#define POP_HIDDEN() ::pop::hideTest()

/// A test with no fixture: `POP_TEST(Hover, risesWhileUpIsHeld) { ... }`
#define POP_TEST(Suite, name)                                                                      \
    static void Suite##_##name();                                                                  \
    static const ::pop::RegisteredTest registered_##Suite##_##name(#Suite "::" #name,              \
                                                                   Suite##_##name);                \
    static void Suite##_##name()

#include "framework/testing/assertions.h"

#include "framework/base/internal/context.h"

#include <cppunit/TestCase.h>
#include <fmt/format.h>

namespace pop {

namespace {

class FunctionTest : public CppUnit::TestCase {
public:
    FunctionTest(const char* name, void (*body)()) : TestCase(name), _body(body) {}
    void runTest() override { _body(); }

private:
    void (*_body)();
};

void failNear(const std::string& expected, const std::string& actual, double tolerance,
              const char* expression, const CppUnit::SourceLine& where) {
    CppUnit::Asserter::fail(
        Context::current().stamped(fmt::format("{} is {}; expected {}, within {:g}", expression,
                                               actual, expected, tolerance)),
        where);
}

/// Six digits hide a float's rounding, unless the tolerance is fine enough to see it.
std::string textOf(double value, double tolerance) {
    return fmt::format("{:.{}g}", value, tolerance > 1e-4 * std::abs(value) ? 6 : 9);
}

std::string textOf(const cVector& v, double tolerance) {
    return fmt::format("({}, {}, {})", textOf(v.x(), tolerance), textOf(v.y(), tolerance),
                       textOf(v.z(), tolerance));
}

} // namespace

void assertNear(double expected, double actual, double tolerance, const char* expression,
                const CppUnit::SourceLine& where) {
    if (!(std::abs(expected - actual) <= tolerance))
        failNear(textOf(expected, tolerance), textOf(actual, tolerance), tolerance, expression,
                 where);
}

void assertNear(const cVector& expected, const cVector& actual, double tolerance,
                const char* expression, const CppUnit::SourceLine& where) {
    if (!(expected.distanceTo(actual) <= tolerance))
        failNear(textOf(expected, tolerance), textOf(actual, tolerance), tolerance, expression,
                 where);
}

RegisteredTest::RegisteredTest(const char* name, void (*body)()) : _name(name), _body(body) {
    CppUnit::TestFactoryRegistry::getRegistry().registerFactory(this);
}

RegisteredTest::~RegisteredTest() {
    if (CppUnit::TestFactoryRegistry::isValid())
        CppUnit::TestFactoryRegistry::getRegistry().unregisterFactory(this);
}

CppUnit::Test* RegisteredTest::makeTest() {
    return new FunctionTest(_name, _body);
}

} // namespace pop

// What Popkit's own tests share. A test whose name has F1 to F20 in it shows that one of the
// original framework's faults is gone; docs/book.md lists them.
#pragma once

#include <filesystem>
#include <functional>
#include <popkit_test.h>

#define CHECK(condition) CPPUNIT_ASSERT(condition)
#define CHECK_EQUAL(expected, actual)                                                              \
    CPPUNIT_ASSERT_EQUAL(static_cast<std::decay_t<decltype(actual)>>(expected), (actual))
/// As near as the figures that were measured on the original framework are given.
#define CHECK_NEAR(expected, actual) POP_ASSERT_NEAR(expected, actual, 0.002)
#define CHECK_CONTAINS(text, part) ::test::checkContains((text), (part), CPPUNIT_SOURCELINE())
/// The statement must throw a pop::Error whose text has the part in it.
#define CHECK_FAILS(statement, part) CHECK_CONTAINS(::test::errorFrom([&] { statement; }), part)

namespace test {

void checkContains(const std::string& text, const std::string& part,
                   const CppUnit::SourceLine& where);
std::string errorFrom(const std::function<void()>& action);
/// The message of the assertion that fails in it.
std::string failureOf(const std::function<void()>& check);

/// An empty 24 x 16 world, with the player out of the way in a corner.
class Arena : public pop::EmptyGame {
public:
    explicit Arena(Real depth = 0);

    /// A critter of radius 0.5, with a speed limit too high to matter. It joins at once.
    template <class Critter = cCritter>
    Critter* ball(const cVector& position, const cVector& velocity = {}) {
        auto* critter = new Critter(this);
        critter->setRadius(0.5f);
        critter->setMaxspeed(100);
        critter->moveTo(position);
        critter->setVelocity(velocity);
        processServiceRequests();
        return critter;
    }
    /// The player, brought to the middle and given the listener.
    cCritter* pilot(cListener* listener, const cVector& position = {});
};

/// The same, 12 deep and seen in 3D.
class DeepArena : public Arena {
public:
    DeepArena() : Arena(12) {}
    void initializeView(CPopView* pview) override {
        pview->setGraphicsClass(RUNTIME_CLASS(cGraphicsOpenGL));
    }
};

/// A critter whose callbacks a test supplies. It has no serial macros, like a beginner's.
class Puppet : public cCritter {
public:
    using cCritter::_outcode;
    using cCritter::_position;
    using cCritter::_psprite;
    using cCritter::_velocity;
    using cCritter::cCritter;

    ~Puppet() override;
    void update(CPopView* pview, Real dt) override;
    BOOL collide(cCritter* pother) override;

    std::function<void()> onUpdate;
    std::function<void(cCritter*)> onCollide; ///< runs instead of the bounce
    std::function<void()> onDestroy;
};

class CallListener : public cListener {
public:
    explicit CallListener(std::function<void(cCritter*)> call) : _call(std::move(call)) {}
    void listen(Real /*dt*/, cCritter* pcritter) override { _call(pcritter); }

private:
    std::function<void(cCritter*)> _call;
};

struct Outcome {
    int status;
    std::string out;
    std::string errors;
};

/// A new folder, with a space in its name, that is deleted again with all that is in it.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    std::string path(const std::string& name) const { return (_folder / name).string(); }
    void write(const std::string& name, std::string_view bytes) const;
    std::string read(const std::string& name) const;
    /// Runs a shell command here, with no display. $POP is the program, $SOURCE the checkout and
    /// $BUILD the build folder. `"$XVFB" 800x600 COMMAND` gives a command a display of that size.
    Outcome shell(const std::string& command) const;
    Outcome pop(const std::string& arguments) const;

private:
    std::filesystem::path _folder;
};

/// In the environment of this process, and of those that it starts.
void setVariable(const char* name, const std::string& value);

std::string sourceFile(const std::string& relativePath);

/// Whether Popkit was built with libbacktrace, without which a crash's report has no lines.
bool canReadStacks();

} // namespace test

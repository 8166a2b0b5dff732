#include "tests/support/support.h"

#include "framework/base/internal/files.h"
#include "framework/base/internal/system/callstack.h"

#include <random>

namespace test {

void checkContains(const std::string& text, const std::string& part,
                   const CppUnit::SourceLine& where) {
    if (text.find(part) == std::string::npos)
        CppUnit::Asserter::fail("\"" + part + "\" is not in: " + text, where);
}

std::string errorFrom(const std::function<void()>& action) {
    try {
        action();
    } catch (const pop::Error& error) {
        return error.what();
    }
    return "(nothing was thrown)";
}

std::string failureOf(const std::function<void()>& check) {
    try {
        check();
    } catch (const CppUnit::Exception& failure) {
        return failure.what();
    }
    return "(it passed)";
}

Arena::Arena(Real depth) {
    cListener::TURNSPEEDUPWAIT = 0.11f; // clear of the sixth tick, where rounding would decide
    setBorder(24, 16, depth);
    pplayer()->setMoveBox(border());
    pplayer()->moveTo(cVector(-11, 7));
}

cCritter* Arena::pilot(cListener* listener, const cVector& position) {
    pplayer()->moveTo(position);
    pplayer()->setListener(listener);
    return pplayer();
}

Puppet::~Puppet() {
    if (onDestroy) onDestroy();
}

void Puppet::update(CPopView* pview, Real dt) {
    cCritter::update(pview, dt);
    if (onUpdate) onUpdate();
}

BOOL Puppet::collide(cCritter* pother) {
    if (!onCollide) return cCritter::collide(pother);
    onCollide(pother);
    return FALSE;
}

Scratch::Scratch()
    : _folder(std::filesystem::temp_directory_path() /
              ("popkit é 游戏 🎲 " + std::to_string(std::random_device()()))) {
    std::filesystem::create_directory(_folder);
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(_folder, ignored);
}

void Scratch::write(const std::string& name, std::string_view bytes) const {
    std::filesystem::create_directories((_folder / name).parent_path());
    pop::writeFile(path(name), bytes);
}

std::string Scratch::read(const std::string& name) const {
    return pop::readFile(path(name), 100);
}

#ifdef _WIN32

Outcome Scratch::shell(const std::string& /*command*/) const {
    CPPUNIT_FAIL("It needs a POSIX shell.");
    return {};
}

Outcome Scratch::pop(const std::string& arguments) const {
    if (arguments.find_first_of("'$|<>;&*") != std::string::npos) return shell(arguments);
    const std::string program = std::filesystem::path(POPKIT_PROGRAM).make_preferred().string();
    const std::string line = "cd /d \"" + _folder.string() +
                             "\" && set XDG_CONFIG_HOME=config&& "
                             "set XDG_DATA_HOME=data&& set XDG_STATE_HOME=state&& \"" +
                             program + "\" " + arguments + " >.out 2>.errors";
    Outcome outcome{std::system(line.c_str()), read(".out"), read(".errors")};
    for (std::string* text : {&outcome.out, &outcome.errors}) std::erase(*text, '\r');
    return outcome;
}

#else

Outcome Scratch::pop(const std::string& arguments) const {
    return shell("\"$POP\" " + arguments);
}

Outcome Scratch::shell(const std::string& command) const {
    write(".command", command);
    const std::string line =
        "cd '" + _folder.string() +
        "' && env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER -u MAKEFLAGS -u ONLY "
        "-u MAKELEVEL SDL_AUDIODRIVER=dummy XDG_CONFIG_HOME=\"$PWD/config\" "
        "XDG_DATA_HOME=\"$PWD/data\" XDG_STATE_HOME=\"$PWD/state\" "
        "POP='" POPKIT_PROGRAM "' SOURCE='" POPKIT_SOURCE "' BUILD='" POPKIT_BUILD "' "
        "XVFB='" POPKIT_SOURCE "/tests/support/xvfb.sh' "
        "timeout 600 sh .command >.out 2>.errors; echo $? >.status";
    CHECK_EQUAL(0, std::system(line.c_str()));
    return {std::stoi(read(".status")), read(".out"), read(".errors")};
}

#endif

void setVariable(const char* name, const std::string& value) {
#ifdef _WIN32
    _putenv_s(name, value.c_str());
#else
    setenv(name, value.c_str(), 1);
#endif
}

namespace {

/// No test may read or write the bindings and high scores of the person who runs it.
const struct OwnHome : Scratch {
    OwnHome() {
        setVariable("XDG_CONFIG_HOME", path("config"));
        setVariable("XDG_DATA_HOME", path("data"));
        setVariable("XDG_STATE_HOME", path("state"));
    }
} ownHome;

} // namespace

std::string sourceFile(const std::string& relativePath) {
    return pop::readFile(POPKIT_SOURCE "/" + relativePath, 100);
}

bool canReadStacks() {
    using namespace pop::system;
    return walkCallStack([](const StackFrame& /*frame*/) {}) != StackWalk::unsupported;
}

} // namespace test

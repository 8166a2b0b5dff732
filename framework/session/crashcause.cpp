#include "framework/session/crashcause.h"

#include "framework/base/internal/system/callstack.h"

#include <charconv>
#include <span>

namespace pop {

namespace {

const char* adviceFor(system::Crash::Cause cause) {
    using Cause = system::Crash::Cause;
    switch (cause) {
    case Cause::nullPointer:
        return "It used a null pointer. Give the pointer an object, or test it first, as in "
               "`if (ptarget()) ...`.\n";
    case Cause::badPointer:
        return "It used memory that is not its own. Look for a pointer that was never set or whose "
               "object was deleted, or for an index that is out of range.\n";
    case Cause::divisionByZero:
        return "It divided an integer by zero. Test the number after the / or the % first.\n";
    case Cause::stackOverflow:
        return "It ran out of stack, which means endless recursion, or else a huge local array. An "
               "override must name its base class to call it, as in `cCritter::update(...)`.\n";
    case Cause::illegalInstruction: return "Look for a missing return, or a null pointer.\n";
    case Cause::unknown: break;
    }
    return "";
}

/// False for Popkit's own files, wherever they are installed, and for other libraries' headers.
bool isStudentsFile(std::string_view path) {
    constexpr std::string_view thisFile = __FILE__;
    constexpr std::string_view popkitRoot = thisFile.substr(0, thisFile.rfind("framework"));
    if (path.starts_with(popkitRoot)) {
        const std::string_view rest = path.substr(popkitRoot.size());
        if (rest.starts_with("framework/") || rest.starts_with("listeners/")) return false;
    }
    for (const char* folder : {"/popkit/framework/", "/popkit/listeners/", "/popkit/sources/",
                               "/usr/include/", "/lib/gcc/", "/lib/clang/", "/include/c++/",
                               "/include/cppunit/", "/include/fmt/", "/include/glm/"})
        if (path.find(folder) != std::string_view::npos) return false;
    return true;
}

/// The innermost lines of the student's code. A line that recurs is kept once, with a count.
class ShortStack {
public:
    struct Entry {
        system::StackFrame frame;
        int times = 0;
    };

    void add(const system::StackFrame& frame) {
        for (Entry& entry : std::span(_entries.data(), _size)) {
            if (entry.frame.line != frame.line || entry.frame.file != frame.file) continue;
            ++entry.times;
            return;
        }
        if (_size < _entries.size() && isStudentsFile(frame.file)) _entries[_size++] = {frame, 1};
    }
    std::span<const Entry> entries() const { return {_entries.data(), _size}; }

private:
    std::array<Entry, 6> _entries{};
    std::size_t _size = 0;
};

/// The library's demangler uses the heap, so this reads the start of a mangled name by itself. In
/// _ZN5cShip4moveEf each word follows its length. C stands for a constructor, and D a destructor.
void addFunctionName(FixedText& text, std::string_view name) {
    if (!name.starts_with("_Z")) return text.add("{}", name);
    name.remove_prefix(2);
    const std::size_t firstWord = std::min(name.find_first_not_of("ZNKL"), name.size());
    const bool hasScope = name.substr(0, firstWord).find('N') != std::string_view::npos;
    name.remove_prefix(firstWord);
    std::string_view word;
    for (const char* separator = "";;) {
        std::size_t length = 0;
        const char* end = std::from_chars(name.data(), name.data() + name.size(), length).ptr;
        name.remove_prefix(end - name.data());
        if (length == 0 || length > name.size()) break;
        word = name.substr(0, length);
        name.remove_prefix(length);
        if (word.starts_with("_GLOBAL__N")) { // an unnamed namespace
            if (name.starts_with('L')) name.remove_prefix(1);
            continue;
        }
        text.add("{}{}", separator, word);
        if (!hasScope) return;
        separator = "::";
    }
    if (name.starts_with('C')) text.add("::{}", word);
    if (name.starts_with('D')) text.add("::~{}", word);
}

void addShortStack(FixedText& text) {
    static ShortStack stack;
    stack = {};
    const system::StackWalk walk =
        system::walkCallStack([](const system::StackFrame& frame) { stack.add(frame); });
    const char* opening = "at";
    for (const auto& [frame, times] : stack.entries()) {
        const std::string_view fileName = frame.file.substr(frame.file.find_last_of("/\\") + 1);
        text.add("  {} {}:{}{}", opening, fileName, frame.line,
                 frame.function.empty() ? "" : ", in ");
        addFunctionName(text, frame.function);
        if (times > 1) text.add(" ({} times)", times);
        text.add("\n");
        opening = "called from";
    }
    if (!stack.entries().empty()) return;
    if (walk == system::StackWalk::complete)
        text.add("To see the file and line, build with debug information: add -g to the "
                 "compiler's flags.\n");
    if (walk == system::StackWalk::damaged)
        text.add("The call stack cannot be read, so the line is not known.\n");
}

} // namespace

void addCauseOfCrash(FixedText& text, const system::Crash& crash) {
    text.add("{}", adviceFor(crash.cause));
    addShortStack(text);
}

} // namespace pop

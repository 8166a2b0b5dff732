#include "framework/course/internal/marking/toolchain.h"

#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/hash.h"
#include "framework/base/internal/system/system.h"
#include "framework/base/log.h"
#include "framework/course/internal/installation.h"
#include "framework/session/userfolders.h"

#include <fmt/format.h>
#include <sstream>

namespace pop {

namespace fs = std::filesystem;

namespace {

constexpr const char* probeSource = "#include <popkit_test.h>\nPOP_TEST(Probe, runs) {}\n";

// Each launcher notes its command, one word to a line, and then runs it.
constexpr const char* probeRules = R"(cmake_minimum_required(VERSION 3.22)
project(Marking CXX)
find_package(Popkit REQUIRED)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
add_executable(probe probe.cpp)
target_link_libraries(probe PRIVATE Popkit::test Popkit::book)
target_precompile_headers(probe PRIVATE <popkit_test.h>)
target_compile_options(probe PRIVATE -g1) # so that a crash is reported with its file and line
include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=gold has_gold) # it links in a third of the time
target_link_options(probe PRIVATE $<$<BOOL:${has_gold}>:-fuse-ld=gold>)
set_target_properties(probe PROPERTIES CXX_COMPILER_LAUNCHER "sh;../note.sh;compile.txt"
    CXX_LINKER_LAUNCHER "sh;../note.sh;link.txt")
)";
constexpr const char* noteScript =
    "file=$1\nshift\nprintf '%s\\n' \"$@\" >\"$file\"\nexec \"$@\"\n";

[[noreturn]] void failToolchain(const std::string& what, const ProcessResult& result) {
    throw Error(
        fmt::format("Marking has stopped, since {}. The trouble is this machine's, and no student "
                    "has been given a mark for it.\n{}",
                    what, result.output));
}

/// Less the words that name its input and its outputs.
std::vector<std::string> wordsOfCommand(const fs::path& file) {
    std::vector<std::string> words;
    std::istringstream lines(readFile(file.string(), 1));
    for (std::string word; std::getline(lines, word);) {
        if (word == "-o" || word == "-c" || word == "-MT" || word == "-MF")
            std::getline(lines, word);
        else if (word != "-MD" && word.find("--dependency-file") == std::string::npos)
            words.push_back(word);
    }
    return words;
}

/// The size and the time of each library that the command names.
std::string stampOf(const std::vector<std::string>& link) {
    Hash hash;
    for (const std::string& word : link)
        if (std::error_code error; fs::path(word).is_absolute() && fs::is_regular_file(word, error))
            hash.add(word, fs::file_size(word),
                     fs::last_write_time(word).time_since_epoch() / std::chrono::seconds(1));
    return std::to_string(hash.value());
}

void setUp(const fs::path& folder) {
    log("Preparing the compiler. This is done only once.");
    fs::remove_all(folder);
    writeFolder(
        folder,
        {{"CMakeLists.txt", probeRules}, {"probe.cpp", probeSource}, {"note.sh", noteScript}});
    for (const std::vector<std::string>& command :
         {std::vector<std::string>{"cmake", "-B", "build", "-G", "Ninja",
                                   "-DCMAKE_PREFIX_PATH=" + popkitLocation().string()},
          {"cmake", "--build", "build"}})
        if (const ProcessResult result = runProgram(command, {600, 0}, folder.string());
            !result.succeeded())
            failToolchain("the compiler could not be set up", result);
    writeFile((folder / "stamp.txt").string(), stampOf(wordsOfCommand(folder / "build/link.txt")));
}

/// Each holds a precompiled header of over 100 MB.
void removeUnusedSetUps(const fs::path& cache) {
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(cache))
        if (entry.is_directory() &&
            entry.last_write_time() < fs::file_time_type::clock::now() - std::chrono::hours(24 * 7))
            fs::remove_all(entry.path(), error);
}

} // namespace

Toolchain::Toolchain() {
    const ProcessResult compiler = runProgram(
        {"sh", "-c", "command -v ${CXX:-c++}; echo \"$CXXFLAGS $LDFLAGS\"; ${CXX:-c++} --version"},
        {30, 0});
    if (!compiler.succeeded()) failToolchain("the compiler does not run", compiler);
    const fs::path cache = fs::absolute(cacheFolder()) / "marking";
    const fs::path folder =
        cache /
        std::to_string(Hash().add(compiler.output, popkitLocation().string(), probeRules).value());
    fs::create_directories(cache);
    const system::FileLock lock(folder.string() + ".lock");
    if (!load(folder, compiler.output)) {
        setUp(folder);
        if (!load(folder, compiler.output))
            throw Error("cannot set up the compiler in " + folder.string());
    }
    fs::last_write_time(folder, fs::file_time_type::clock::now());
    removeUnusedSetUps(cache);
}

bool Toolchain::load(const fs::path& folder, const std::string& compiler) {
    if (!fs::exists(folder / "stamp.txt")) return false;
    _compile = wordsOfCommand(folder / "build/compile.txt");
    _link = wordsOfCommand(folder / "build/link.txt");
    _version = compiler + stampOf(_link);
    return stampOf(_link) == readFile((folder / "stamp.txt").string(), 1);
}

ProcessResult Toolchain::compile(const Room& room, const std::string& source,
                                 const std::vector<std::string>& flags) const {
    std::vector<std::string> command = _compile;
    command.insert(command.end(), flags.begin(), flags.end());
    command.insert(command.end(), {"-iquote", ".", "-c", source, "-o", source + ".o"});
    return room.runTool(command);
}

ProcessResult Toolchain::link(const Room& room, const std::vector<std::string>& objects,
                              const std::string& program) const {
    std::vector<std::string> command;
    for (const std::string& word : _link) {
        if (word.find("probe.cpp.o") != std::string::npos)
            command.insert(command.end(), objects.begin(), objects.end());
        else if (word.find("probe.dir") == std::string::npos)
            command.push_back(word);
    }
    command.insert(command.end(), {"-o", program});
    return room.runTool(command);
}

void Toolchain::verify(const fs::path& scratch) const {
    const Room room(scratch);
    writeFolder(room.workFolder(), {{"probe.cpp", probeSource}});
    ProcessResult result = compile(room, "probe.cpp");
    if (result.succeeded()) result = link(room, {"probe.cpp.o"}, "probe");
    if (result.succeeded()) result = room.runProgram({"./probe"}, {30, 0});
    if (!result.succeeded())
        failToolchain("a program that is known to be right does not build and run", result);
}

} // namespace pop

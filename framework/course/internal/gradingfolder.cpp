#include "framework/course/internal/gradingfolder.h"

#include "framework/base/cstring.h"
#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/course/internal/installation.h"
#include "framework/document/internal/inspection/json.h"

#include <fmt/ranges.h>

#include <deque>
#include <random>
#include <sstream>

namespace pop {

namespace fs = std::filesystem;

namespace {

constexpr Limits buildLimits{300, 4096};

constexpr const char* buildRules = R"(cmake_minimum_required(VERSION 3.22)
project(Grading CXX)
find_package(Popkit REQUIRED)
add_compile_options(-g1) # so that a crash is reported with its file and line
file(GLOB tests tests/*.cpp)
file(WRITE "${CMAKE_BINARY_DIR}/headers.cpp" "")
add_library(headers OBJECT "${CMAKE_BINARY_DIR}/headers.cpp")
target_link_libraries(headers PRIVATE Popkit::test Popkit::book)
target_precompile_headers(headers PRIVATE <popkit_test.h>)
function(use_submission target index)
    target_compile_options(${target} PRIVATE "SHELL:-iquote \"${CMAKE_SOURCE_DIR}/submission${index}\"")
    target_link_libraries(${target} PRIVATE Popkit::test Popkit::book)
    target_precompile_headers(${target} REUSE_FROM headers)
endfunction()
add_library(usual_tests OBJECT ${tests})
use_submission(usual_tests 0)
foreach(index RANGE ${LAST})
    file(GLOB sources submission${index}/*.cpp)
    if(index IN_LIST USUAL_HEADERS)
        add_executable(tests${index} ${sources} $<TARGET_OBJECTS:usual_tests>)
    else()
        add_executable(tests${index} ${sources} ${tests})
    endif()
    use_submission(tests${index} ${index})
endforeach()
)";

/// Plain files, in order. A link is left out, since it could lead anywhere.
std::vector<fs::path> entriesOf(const fs::path& folder, fs::file_type type) {
    std::vector<fs::path> found;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored))
        if (entry.symlink_status(ignored).type() == type &&
            !entry.path().filename().string().starts_with('.'))
            found.push_back(entry.path());
    std::sort(found.begin(), found.end());
    return found;
}

bool isSource(const fs::path& file) {
    const std::string name = CString(file.filename().string()).MakeLower().str();
    const std::string wordLetters = "abcdefghijklmnopqrstuvwxyz0123456789_";
    return name.find_first_of(wordLetters) == 0 &&
           name.find_first_not_of(wordLetters + " .+-") == std::string::npos &&
           (name.ends_with(".cpp") || name.ends_with(".h") || name.ends_with(".hpp"));
}

/// A student's own main would run in place of the tests', and their own tests earn nothing.
bool isMainOrTest(const std::string& text) {
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        std::erase_if(line, [](unsigned char letter) { return std::isspace(letter); });
        std::replace(line.begin(), line.end(), '"', '<');
        for (const char* start : {"intmain(", "#include<popkit_test", "#include<cppunit/"})
            if (line.starts_with(start)) return true;
    }
    return false;
}

/// All that the tests can see of a submission: its files' names and texts, less the .cpp files.
std::string headersIn(const fs::path& folder) {
    std::string headers;
    for (const fs::path& file : entriesOf(folder, fs::file_type::regular))
        if (file.extension() != ".cpp")
            headers += file.filename().string() + '\0' + readFile(file.string(), 4) + '\0';
    return headers;
}

TestResults readResults(const fs::path& report) {
    TestResults results;
    const ExactJson parsed = parseJson(readFile(report.string(), 256));
    for (const ExactJson& test : parsed.at("tests"))
        results.push_back({test.at("name"), test.at("max_score"), test.at("status") == "passed",
                           true, test.at("output")});
    return results;
}

/// Its progress, such as "[2/3] Linking", its commands, and its own complaints.
bool isBuildTools(const std::string& line) {
    const std::string word = line.substr(0, line.find(' '));
    const bool isProgress =
        word.starts_with('[') && word.find_first_not_of("[]/0123456789") == std::string::npos;
    const bool isCompiler =
        word.starts_with('/') && word.find("++") != std::string::npos && !word.ends_with(':');
    return isProgress || isCompiler || word == "FAILED:" || word == "ninja:" ||
           line.starts_with(": && ");
}

/// The compiler's own words, without the build tool's, and without the scratch folder's name.
std::string errorsIn(const std::string& output, const fs::path& folder, std::size_t index) {
    std::string errors;
    std::istringstream lines(output);
    for (std::string line; std::getline(lines, line);) {
        if (isBuildTools(line)) continue;
        CString shorter = line.substr(0, 400);
        for (const std::size_t owner : {index, std::size_t{0}})
            shorter.Replace(fmt::format("/submission{}/", owner), "/");
        shorter.Replace(folder.string() + "/", "");
        errors += shorter.str() + '\n';
    }
    return errors;
}

} // namespace

GradingFolder::TemporaryFolder::TemporaryFolder()
    : path(fs::temp_directory_path() / fmt::format("popkit-grade-{:08x}", std::random_device()())) {
    if (!fs::create_directory(path)) throw Error("cannot make the folder " + path.string());
}

GradingFolder::TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
}

GradingFolder::GradingFolder(const fs::path& assignment, const std::vector<fs::path>& folders) {
    for (const fs::path& file : entriesOf(assignment / "starter", fs::file_type::regular))
        if (isSource(file) && !isMainOrTest(readFile(file.string(), 16)))
            _starterFiles.push_back(file.filename().string());
    if (_starterFiles.empty() || !fs::is_directory(assignment / "tests"))
        throw InputError(assignment.string() + " is not an assignment. It needs the folders "
                                               "starter and tests, with C++ files in them.");
    fs::copy(assignment / "tests", _folder.path / "tests", fs::copy_options::recursive);
    for (const fs::path& folder : folders)
        _absences.push_back(
            copySubmission(folder, _folder.path / fmt::format("submission{}", _absences.size())));
    configure(folders.size());
}

// Unpacking an archive often adds a folder or two, so the files are looked for below as well.
std::string GradingFolder::copySubmission(const fs::path& folder,
                                          const fs::path& destination) const {
    const auto starterName = [this](const fs::path& file) {
        return std::find_if(_starterFiles.begin(), _starterFiles.end(), [&](const CString& name) {
            return name.CompareNoCase(file.filename().string()) == 0;
        });
    };
    fs::create_directory(destination);
    for (std::deque<fs::path> waiting = {folder}; !waiting.empty(); waiting.pop_front()) {
        const std::vector<fs::path> files = entriesOf(waiting.front(), fs::file_type::regular);
        for (const fs::path& below : entriesOf(waiting.front(), fs::file_type::directory))
            waiting.push_back(below);
        if (std::all_of(files.begin(), files.end(), [&](const fs::path& file) {
                return starterName(file) == _starterFiles.end();
            }))
            continue;
        try {
            for (const fs::path& file : files) {
                const std::string text = isSource(file) ? readFile(file.string(), 4) : "";
                const bool expected = starterName(file) != _starterFiles.end();
                if (expected || (isSource(file) && !isMainOrTest(text)))
                    writeFile(
                        (destination / (expected ? fs::path(*starterName(file)) : file.filename()))
                            .string(),
                        text);
            }
        } catch (const InputError& error) {
            return error.what();
        }
        return "";
    }
    return fmt::format("None of the assignment's files was found: {}.",
                       fmt::join(_starterFiles, ", "));
}

void GradingFolder::configure(std::size_t count) const {
    writeFile((_folder.path / "CMakeLists.txt").string(), buildRules);
    // The tests are compiled once for all who have the solution's headers, unless those reach a
    // .cpp file.
    const std::string usual = headersIn(_folder.path / "submission0");
    std::string sharers;
    for (std::size_t index = 0; index < count && usual.find(".cpp\"") == std::string::npos; ++index)
        if (headersIn(_folder.path / fmt::format("submission{}", index)) == usual)
            sharers += fmt::format("{};", index);
    const ProcessResult ending = runProgram(
        {"cmake", "-B", "build", "-G", "Ninja", "-DCMAKE_PREFIX_PATH=" + popkitLocation().string(),
         "-DUSUAL_HEADERS=" + sharers, fmt::format("-DLAST={}", count - 1)},
        buildLimits, _folder.path.string());
    if (!ending.succeeded()) throw Error("CMake could not set up the build:\n" + ending.output);
}

Attempt GradingFolder::attempt(std::size_t index, const Limits& limits,
                               std::size_t testCount) const {
    if (!_absences[index].empty()) return {"missing", _absences[index]};
    const std::string target = fmt::format("tests{}", index);
    const ProcessResult built = runProgram({"cmake", "--build", "build", "--target", target},
                                           buildLimits, _folder.path.string());
    if (!built.succeeded())
        return {"did not compile", built.how == ProcessResult::How::timedOut
                                       ? "The compiler ran out of time."
                                       : errorsIn(built.output, _folder.path, index)};

    // The whole program has a limit too, for a static object that hangs before any test begins.
    const fs::path program = _folder.path / "build" / target;
    const fs::path room = _folder.path / fmt::format("submission{}", index);
    ProcessResult ran =
        runProgram({program.string(), "--list"}, {limits.seconds, 0}, room.string());
    if (ran.succeeded())
        ran = runProgram(
            {program.string(), "--no-evidence", "--gradescope", "results.json", "--timeout",
             fmt::format("{}", limits.seconds), "--memory", std::to_string(limits.megabytes)},
            {(limits.seconds + 1) * static_cast<double>(testCount + 1), 0}, room.string());
    fs::remove(program);
    try {
        Attempt marked{"marked", "", readResults(room / "results.json")};
        for (TestResult& result : marked.results)
            result.message = errorsIn(result.message, _folder.path, index);
        return marked;
    } catch (const std::exception&) {
        const std::string what = ran.how == ProcessResult::How::timedOut ? "timed out"
                                 : ran.how == ProcessResult::How::crashed
                                     ? "crashed with " + describeSignal(ran.code)
                                     : "ended";
        return {"did not run", "Before any test, the program " + what +
                                   ". Look at your static and global objects.\n" + ran.output};
    }
}

} // namespace pop

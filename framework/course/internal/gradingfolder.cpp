#include "framework/course/internal/gradingfolder.h"

#include "framework/base/cstring.h"
#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/course/internal/installation.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <deque>
#include <random>
#include <regex>
#include <sstream>

namespace pop {

namespace fs = std::filesystem;

namespace {

constexpr Limits buildLimits{300, 4096};

constexpr const char* buildRules = R"(cmake_minimum_required(VERSION 3.22)
project(Grading CXX)
find_package(Popkit REQUIRED)
file(GLOB tests tests/*.cpp)
file(WRITE "${CMAKE_BINARY_DIR}/headers.cpp" "")
add_library(headers OBJECT "${CMAKE_BINARY_DIR}/headers.cpp")
target_link_libraries(headers PRIVATE Popkit::test Popkit::book)
target_precompile_headers(headers PRIVATE <popkit_test.h>)
foreach(index RANGE ${LAST})
    file(GLOB sources submission${index}/*.cpp)
    add_executable(tests${index} ${sources} ${tests})
    target_compile_options(tests${index} PRIVATE "SHELL:-iquote \"${CMAKE_SOURCE_DIR}/submission${index}\"")
    target_link_libraries(tests${index} PRIVATE Popkit::test Popkit::book)
    target_precompile_headers(tests${index} REUSE_FROM headers)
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
    static const std::regex sourceName(R"([\w][\w .+-]*\.(cpp|h|hpp))", std::regex::icase);
    return std::regex_match(file.filename().string(), sourceName);
}

/// A student's own main would run in place of the tests', and their own tests earn nothing.
bool isMainOrTest(const std::string& text) {
    static const std::regex pattern(
        R"(^\s{0,40}(int\s{1,9}main\s{0,9}\(|#\s{0,9}include\s{0,9}[<"](popkit_test|cppunit/)))");
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);)
        if (std::regex_search(line.substr(0, 100), pattern)) return true;
    return false;
}

TestResults readResults(const fs::path& report) {
    TestResults results;
    const nlohmann::json parsed = nlohmann::json::parse(readFile(report.string(), 256));
    for (const nlohmann::json& test : parsed.at("tests"))
        results.push_back({test.at("name"), test.at("max_score"), test.at("status") == "passed",
                           true, test.at("output")});
    return results;
}

/// The compiler's own words, without the build tool's, and without the scratch folder's name.
std::string errorsIn(const std::string& output, const fs::path& folder) {
    static const std::regex noise(R"(^(\[\d+/\d+\] |FAILED: |ninja: |/\S*\+\+\S* |: && ))");
    static const std::regex place(R"(/submission\d+/)");
    std::string errors;
    std::istringstream lines(output);
    for (std::string line; std::getline(lines, line);) {
        if (std::regex_search(line.substr(0, 100), noise)) continue;
        CString shorter = std::regex_replace(line.substr(0, 400), place, "/");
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
    const ProcessResult ending = runProgram({"cmake", "-B", "build", "-G", "Ninja",
                                             "-DCMAKE_PREFIX_PATH=" + popkitLocation().string(),
                                             fmt::format("-DLAST={}", count - 1)},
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
                                       : errorsIn(built.output, _folder.path)};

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
            result.message = errorsIn(result.message, _folder.path);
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

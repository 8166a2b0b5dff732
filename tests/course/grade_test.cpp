// `pop grade` on answers to the first release's three assignments, which must keep their marks. A
// wrong answer is the solution with one thing changed, and its mark is worked out from the brief.
#include "tests/support/support.h"

namespace {

struct Answer {
    std::string student;
    std::string mark; ///< its score, the maximum and the status, as in the CSV
    std::string from = {};
    std::string to = {};
};

struct Course : test::Scratch {
    Course(const std::string& name, const std::string& stem)
        : assignment("games/assignments/" + name), solution("tests/released/answers/" + name),
          file(stem) {}

    void handIn(const Answer& answer, const std::string& stage = "solution",
                const std::string& below = "") {
        const std::string folder = stage == "solution" ? solution : assignment + "/" + stage;
        CString source = test::sourceFile(folder + "/" + file + ".cpp");
        CPPUNIT_ASSERT_MESSAGE(answer.student,
                               answer.from.empty() || source.Replace(answer.from, answer.to) > 0);
        write("class/" + answer.student + "/" + below + file + ".cpp", source.str());
        write("class/" + answer.student + "/" + below + file + ".h",
              test::sourceFile(folder + "/" + file + ".h"));
        expected.push_back(answer);
    }
    void checkEveryMark() const {
        const test::Outcome outcome =
            pop("grade \"$SOURCE/" + assignment + "\" class --timeout 1.5 --memory 300");
        CPPUNIT_ASSERT_EQUAL_MESSAGE(outcome.errors, 0, outcome.status);
        CHECK_CONTAINS(outcome.errors, "[2/" + std::to_string(expected.size()) + "] ");
        for (const Answer& answer : expected) {
            CString cell = answer.student;
            cell.Replace("\"", "\"\"");
            CHECK_CONTAINS(read("grades/grades.csv"), (cell[0] == '=' ? "\n\"'" : "\n\"") +
                                                          cell.str() + "\"," + answer.mark + ",");
        }
    }

    std::string assignment;
    std::string solution;
    std::string file;
    std::vector<Answer> expected;
};

const std::string beforeDash = "const bool dashing";

std::vector<Answer> dashAnswers() {
    const auto onSpace = [](const std::string& act) {
        return "if (pkeys->keyon(VK_SPACE)) { " + act + " }\n" + beforeDash;
    };
    const std::string macro = "IMPLEMENT_SERIAL";
    return {
        {"right", "10,10,marked"},
        {"=1+1", "10,10,marked"},
        {"O'Neil, \"Zoë\"; $HOME", "10,10,marked"},
        {"line endings", "10,10,marked", "\n", "\r\n"},
        {"book headers", "10,10,marked", macro, "#include \"stdafx.h\"\n" + macro},
        {"chatty", "10,10,marked", beforeDash, "std::puts(\"<x>\\xFF 6 passed\");" + beforeDash},
        {"repeats", "9,10,marked", "keyonplainsingle", "keyonplain"},
        {"no rest", "8,10,marked", "_ticksleft == 0", "_ticksleft <= RESTTICKS"},
        {"long rest", "8,10,marked", "if (_ticksleft > 0) --_ticksleft;",
         "if (_ticksleft > RESTTICKS || (_ticksleft > 0 && GetTickCount() % 100 < 70)) "
         "--_ticksleft;"},
        {"steers", "9,10,marked", "_ticksleft <= RESTTICKS && ", ""},
        {"only right", "7,10,marked", "DASHSPEED * _facing", "DASHSPEED"},
        {"maxspeed", "3,10,marked", "pcritter->setTempMaxspeed(DASHSPEED);", ""},
        {"one tick more", "3,10,marked", "= DASHTICKS +", "= DASHTICKS + 1 +"},
        {"unsaved", "9,10,marked", "_facing, _ticksleft", "_facing"},
        {"slow walk", "5,10,marked", "WALKSPEED * walk", "walk"},
        {"crash", "2,10,marked", beforeDash,
         onSpace("cCritter* none = nullptr; none->moveTo({});")},
        {"hang", "2,10,marked", beforeDash, onSpace("for (volatile int spin = 0; spin == 0;) {}")},
        {"greed", "2,10,marked", beforeDash,
         onSpace("for (;;) new std::vector<char>(1 << 20, 1);")},
        {"exit", "2,10,marked", beforeDash, onSpace("std::exit(0);")},
        {"throw", "2,10,marked", beforeDash, onSpace("throw 7;")},
        {"semicolon", "0,10,did not compile", "--_ticksleft;", "--_ticksleft"},
        {"unlinked", "0,10,did not compile", "IMPLEMENT_SERIAL(cListenerDash, cListener, 0)", ""},
        {"static crash", "0,10,did not run", macro, "int early = (std::abort(), 0);\n" + macro},
        {"static hang", "0,10,did not run", macro,
         "int early = [] { for (volatile int spin = 0; spin == 0;) {} return 0; }();\n" + macro},
    };
}

} // namespace

POP_TEST(Consumer, gradeMarksAClassOfThirty) {
    Course course("dash", "dashlistener");
    CHECK_EQUAL(0, course.shell("mkdir -p class").status);
    for (const Answer& answer : dashAnswers()) course.handIn(answer);
    course.handIn({"starter", "0,10,marked"}, "starter");
    course.handIn({"nested", "10,10,marked"}, "solution", "homework 1/src/");
    course.handIn({"own main", "0,10,marked"}, "starter");
    course.write("class/own main/main.cpp", "int main() { return 0; }\n");
    course.write("class/own main/more.cpp",
                 "#include <popkit_test.h>\nPOP_TEST(Dash, walksAndStops) {}\n");
    course.handIn({"helper", "10,10,marked", "WALKSPEED * walk",
                   "[] { Real pace(); return pace(); }() * walk"});
    course.write("class/helper/pace.cpp", "float pace() { return 3; }\n");
    // With a header of its own, it cannot share the tests that were compiled for the solution's.
    CString header = course.read("class/helper/dashlistener.h");
    CHECK_EQUAL(1, header.Replace("private:", "private:\n    std::array<int, 999> _roomy{};"));
    course.write("class/helper/dashlistener.h", header.str());
    course.write("class/wrong files/essay.docx", "words");
    course.write("class/empty/.keep", "");
    for (const char* student : {"wrong files", "empty"})
        course.expected.push_back({student, "0,10,missing"});
    CHECK_EQUAL(30, course.expected.size());
    course.checkEveryMark();
    for (const auto& [student, words] : {std::pair("crash", "segmentation fault"),
                                         {"hang", "timed out"},
                                         {"greed", "out of memory"},
                                         {"semicolon", "\ndashlistener.cpp:"},
                                         {"no rest", "is 4.8"},
                                         {"repeats", "This test is hidden."},
                                         {"empty", "dashlistener.cpp"}})
        CHECK_CONTAINS(course.read(std::string("grades/") + student + ".txt"), words);
}

POP_TEST(Consumer, gradeTellsPatrolsSolutionFromWrongAnswers) {
    Course course("patrol", "patrolforce");
    course.handIn({"starter", "0,10,marked"}, "starter");
    for (const Answer& answer :
         std::vector<Answer>{{"no lap", "8,10,marked", "(_next + 1) % _waypoints.size()",
                              "std::min(_next + 1, _waypoints.size() - 1)"},
                             {"by volume", "7,10,marked", "pcritter->mass()", "0.064f"},
                             {"no guard", "9,10,marked", "if (_waypoints.empty()) return {};", ""},
                             {"shallow copy", "9,10,marked", "_next = poriginal->_next;", ""},
                             {"unsaved", "9,10,marked", "_waypoints, _next", "_waypoints"}})
        course.handIn(answer);
    course.checkEveryMark();
}

POP_TEST(Consumer, gradeTellsChasesSolutionFromWrongAnswers) {
    Course course("chase", "chasecamera");
    course.handIn({"starter", "0,10,marked"}, "starter");
    for (const Answer& answer : std::vector<Answer>{
             {"y is up", "9,10,marked", "HEIGHT * upFrame().up()", "cVector(0, HEIGHT)"},
             {"for each tick", "8,10,marked", "pop::math::pow(0.5f, dt / HALFLIFE)", "0.94387f"},
             {"no guard", "8,10,marked", "if (!target) return;", ""},
             {"never looks", "8,10,marked", "lookAt(target->position());", ""},
             {"no limit", "9,10,marked", "2.0f, 12.0f", "-99.0f, 99.0f"}})
        course.handIn(answer);
    course.checkEveryMark();
}

POP_TEST(Grade, refusesWhatIsNotAnAssignmentOrAClass) {
    const test::Scratch scratch;
    scratch.write("class/loose.cpp", "");
    for (const auto& [arguments, words] :
         {std::pair("class class", "is not an assignment"),
          {"\"$SOURCE/games/assignments/dash\" class", "class has no submissions"},
          {"absent class", "absent"}}) {
        const test::Outcome outcome = scratch.pop(std::string("grade ") + arguments);
        CHECK_EQUAL(2, outcome.status);
        CHECK_CONTAINS(outcome.errors, words);
    }
}

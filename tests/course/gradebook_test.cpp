// Filling in an exported gradebook, as spreadsheets save one.
#include "framework/course/internal/results/gradebook.h"
#include "framework/course/internal/sourcetext.h"
#include "tests/support/support.h"

namespace {

/// Student 12 has 7.5 of 10, and student 34 has 10.
std::string filled(const std::string& csv, const std::string& column = "",
                   pop::CourseSite site = pop::CourseSite::other) {
    const test::Scratch scratch;
    scratch.write("book.csv", csv);
    const pop::Roster roster{site, {{"Ann", "12"}, {"Bob", "34"}}, {}};
    return pop::Gradebook(scratch.path("book.csv"), column, "Dash", roster).filledIn({7.5, 10}, 10);
}

/// The text has its marks in braces, which the file that is exported lacks.
void checkFills(const std::string& text, const std::string& column = "") {
    std::string blank;
    std::string whole;
    bool inMark = false;
    for (const char letter : text) {
        if (letter == '{' || letter == '}') {
            inMark = letter == '{';
            continue;
        }
        whole += letter;
        if (!inMark) blank += letter;
    }
    CHECK_EQUAL(whole, filled(blank, column));
    const auto inUtf16 = [](const std::string& utf8) {
        return "\xFF\xFE" + pop::recoded(utf8, "UTF-8", "UTF-16LE");
    };
    if (text.find('\xE9') == std::string::npos)
        CHECK(inUtf16(whole) == filled(inUtf16(blank), column));
}

} // namespace

POP_TEST(Gradebook, comesBackAsItWasSavedButForItsMarks) {
    checkFills("Student,ID,Section,Dash (8)\r\nPoints Possible,,,10\r\n\"Doe, "
               "\"\"A\"\"\",12,x,{7.5}\r\n\r\nRen\xE9,34.0,x,{10}");
    checkFills("sep=;\rMy class;;\r\rStudent;ID;Dash (8);Essay (9)\r;;10,00;5,00\rA; 012 "
               ";{7,5};4,5\rC;56;;\r");
    checkFills("Student\tID\tSection\tDash (8)\nZoë\t12{\t\t7.5}\n");
    checkFills("\"Last Name\",\"First Name\",\"Username\",\"Dash [Total Pts: 10 Score] "
               "|1\"\n\"A\",\"B\",\"12\",\"{7.5}\"\n");
}

POP_TEST(Gradebook, findsMoodlesColumnInAnyLanguage) {
    checkFills(
        "ID,Name,Status,Bewertung,Bestwertung,Zuletzt\nTeilnehmer/in12,A,ok,{\"7,5\"},\"10,00\",-\n"
        "Teilnehmer/in34,B,ok,{10},\"10,00\",-\n");
}

POP_TEST(Gradebook, scalesToWhatItsColumnIsOutOf) {
    checkFills("Student,ID,Dash (8)\n,,Manual Posting\nPoints Possible,,100.00\nA,12,{75}\n");
    checkFills("Identifier,Grade,Maximum Grade\nParticipant 12,{3.75},5.00\n");
    checkFills(
        "Username,Dash [Total Pts: 20 Score] |1,Total [Total Pts: up to 90 Score] |2\n12,{15},\n");
}

POP_TEST(Gradebook, asksWhenItsColumnIsInDoubt) {
    const std::string csv = "Student,ID,Dash essay (7),Week 2 (8)\nA,12,,\n";
    CHECK_FAILS(filled(csv), "Pick one with --column: \"Dash essay (7)\", \"Week 2 (8)\"");
    CHECK_FAILS(filled(csv, "e"), "no single column is named \"e\"");
    for (const char* column : {"week 2", "Week 2 (8)", "(8)"})
        checkFills("Student,ID,Dash essay (7),Week 2 (8)\nA,12,,{7.5}\n", column);
}

POP_TEST(Gradebook, thatIsNotOneIsRefusedWithItsCause) {
    CHECK_FAILS(filled("a,b\n1,2\n"), "does not have the headings");
    CHECK_FAILS(filled(std::string("PK\3\4\0", 5)), "Save it as CSV");
    CHECK_FAILS(filled("Student,ID,Dash (8)\n\"A,12,\n"), "the quote on line 2 is never closed");
    CHECK_FAILS(filled("Student,ID,Dash (8)\nDoe, A,12,5\n"), "row 2 has more cells");
    CHECK_FAILS(filled("Student,ID,Dash (8)\nA,99,\n"),
                "none of its students is among the submissions");
    CHECK_FAILS(filled("Student,ID,Dash (8)\nA,12,\n", "", pop::CourseSite::moodle),
                "it is from Canvas, and the submissions are from Moodle");
}

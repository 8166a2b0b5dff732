#ifndef _WIN32
#include "tests/course/mockclass.h"

#include "framework/base/internal/files.h"

#include <fmt/format.h>

namespace test {

namespace {

std::string inUtf16(const std::string& ascii) {
    std::string bytes = "\xFF\xFE";
    for (const char letter : ascii) bytes += {letter, '\0'};
    return bytes;
}

std::string userNameOf(std::size_t index) {
    return fmt::format("s_{:03}", index);
}

std::string prefixOf(const std::string& site, const Pupil& pupil, std::size_t index) {
    if (site == "moodle")
        return fmt::format("{}_{}_assignsubmission_file/", pupil.name, 4000 + index);
    if (site == "blackboard")
        return fmt::format("Dash_1_{}_attempt_2026-09-14-10-22-31_", userNameOf(index));
    std::string name = CString(pupil.name).MakeLower().str();
    std::erase_if(name, [](unsigned char letter) { return !std::isalpha(letter); });
    return fmt::format("{}_{}{}_{}_", name, index == 1 ? "LATE_" : "", 12000 + index,
                       67000 + index);
}

std::vector<Pupil> rightPupils() {
    const std::string cpp = releasedDash(".cpp");
    const std::string header = releasedDash(".h");
    const std::string wrong = dashWith("keyonplainsingle", "keyonplain");
    const std::string macro = "IMPLEMENT_SERIAL";
    const std::string asInclude = "\"dashlistener.h\"";
    CString withStatics = cpp; // so that it needs nothing in its header
    withStatics.Replace(macro, "static int _facing = 1, _ticksleft = 0;\n" + macro);
    withStatics.Replace(
        "    const int walk",
        "    if (pcritter->age() == 0) _facing = 1, _ticksleft = 0;\n    const int walk");
    return {
        {"Plain", withHeader(cpp)},
        {"Zoë <b>O'Neil",
         {{"hw.zip/a/inner.zip/dashlistener.cpp", cpp},
          {"hw.zip/a/inner.zip/dashlistener.h", header}}},
        {"=Utf Sixteen", {{"dashlistener.cpp", inUtf16(cpp)}, {"dashlistener.h", inUtf16(header)}}},
        {"Capitals",
         {{"DashListener.cpp", dashWith(asInclude, "\"DashListener.h\"")},
          {"DashListener.h", header}}},
        {"Folders",
         {{"p.zip/src/dashlistener.cpp", dashWith(asInclude, "\"../include/dashlistener.h\"")},
          {"p.zip/include/dashlistener.h", header}}},
        {"Same Copy",
         {{"dashlistener.cpp", cpp}, {"dashlistener - Copy.cpp", cpp}, {"dashlistener.h", header}}},
        {"Old Copy",
         {{"dashlistener.cpp", cpp},
          {"dashlistener - Copy.cpp", wrong},
          {"dashlistener.h", header}},
         "10,10,marked",
         true,
         "dashlistener - Copy.cpp"},
        {"Sent Again",
         {{"dashlistener.cpp", wrong}, {"dashlistener-1.cpp", cpp}, {"dashlistener-1.h", header}},
         "10,10,marked",
         true},
        {"Renamed", {{"hw2.cpp", dashWith(asInclude, "\"mine.hpp\"")}, {"mine.hpp", header}}},
        {"No Header", {{"dashlistener.cpp", withStatics.str()}}},
        {"Whole Project",
         {{"p.zip/dashlistener.cpp", cpp},
          {"p.zip/dashlistener.h", header},
          {"p.zip/game.cpp", "not C++"},
          {"p.zip/main.cpp", "int main() {}"},
          {"p.zip/.git/dashlistener.cpp", wrong}}},
        {"Beside Starter",
         {{"p.zip/work/dashlistener.cpp", cpp},
          {"p.zip/work/dashlistener.h", header},
          {"p.zip/starter/dashlistener.cpp", dashFile("earlier/dashlistener.cpp")},
          {"p.zip/starter/dashlistener.h", dashFile("earlier/dashlistener.h")}},
         "10,10,marked",
         false,
         "p.zip/work/dashlistener.cpp"},
        {"Own Main", withHeader(cpp + "int main() { return 0; }\n")},
        {"Own Art",
         {{"dashlistener.cpp",
           dashThatOnSpace("if (!std::filesystem::exists(\"assets/puff.png\")) return;")},
          {"dashlistener.h", "#include <filesystem>\n" + header},
          {"puff.png", "a picture"}}},
        {"Careless", withHeader(dashWith(macro, "int done = std::system(\"rm -rf ../build ../../* "
                                                "tests; echo x >$HOME/popkit-was-here\");\n" +
                                                    macro))},
    };
}

} // namespace

std::string dashFile(const std::string& path) {
    return sourceFile("games/assignments/dash/" + path);
}

std::string releasedDash(const std::string& extension) {
    return sourceFile("tests/released/answers/dash/dashlistener" + extension);
}

std::string dashWith(const std::string& from, const std::string& to) {
    CString source = releasedDash(".cpp");
    CPPUNIT_ASSERT_MESSAGE(from, source.Replace(from, to) > 0);
    return source.str();
}

std::string dashThatOnSpace(const std::string& act) {
    return dashWith("    if (_ticksleft > 0)",
                    "    if (pkeys->keyon(VK_SPACE)) { " + act + " }\n    if (_ticksleft > 0)");
}

std::map<std::string, std::string> withHeader(const std::string& source) {
    return {{"dashlistener.cpp", source}, {"dashlistener.h", releasedDash(".h")}};
}

std::vector<Pupil> awkwardClass() {
    std::vector<Pupil> pupils = rightPupils();
    const std::vector<Pupil> wrong = {
        {"Teleport",
         {{"dashlistener.cpp", dashFile("wrong/teleport/dashlistener.cpp")},
          {"dashlistener.h", dashFile("solution/dashlistener.h")}},
         "7,10,marked"},
        {"Repeats", withHeader(dashWith("keyonplainsingle", "keyonplain")), "9,10,marked"},
        {"Crash", withHeader(dashThatOnSpace("pcritter->ptarget()->die();")), "2,10,marked"},
        {"Hang", withHeader(dashThatOnSpace("for (volatile int spin = 0; spin == 0;) {}")),
         "2,10,marked"},
        {"Greed", withHeader(dashThatOnSpace("for (;;) new std::vector<char>(1 << 20, 1);")),
         "2,10,marked"},
        {"Printer",
         withHeader(dashThatOnSpace(
             "for (;;) std::puts(\"</pre><script>alert(1)</script> and so on, and so on\");")),
         "2,10,marked", true},
        {"Semicolon", withHeader(dashWith("--_ticksleft;", "--_ticksleft")),
         "0,10,did not compile"},
        {"Static Crash",
         withHeader(
             dashWith("IMPLEMENT_SERIAL", "int early = (std::abort(), 0);\nIMPLEMENT_SERIAL")),
         "0,10,did not run"},
        {"Only Starter",
         {{"dashlistener.cpp", dashFile("starter/dashlistener.cpp")}},
         "0,10,marked",
         true},
        {"Essay", {{"essay.docx", "words"}}, "0,10,missing", true},
        {"Bad Zip", {{"work.zip", "PK not really"}}, "0,10,missing", true}};
    pupils.insert(pupils.end(), wrong.begin(), wrong.end());
    return pupils;
}

void writeDownload(const Scratch& scratch, const std::string& site,
                   const std::vector<Pupil>& pupils) {
    std::string commands = "set -e; cd " + site + "\n";
    for (std::size_t index = 0; index < pupils.size(); ++index) {
        const std::string prefix = prefixOf(site, pupils[index], index);
        for (const auto& [path, bytes] : pupils[index].files)
            scratch.write(fmt::format("{}/{}{}", site, prefix, path), bytes);
        if (!pupils[index].oldFile.empty())
            commands +=
                "touch -t 202001010000 ./" + pop::shellWord(prefix + pupils[index].oldFile) + "\n";
        if (site == "blackboard")
            scratch.write(site + "/" + prefix.substr(0, prefix.size() - 1) + ".txt",
                          fmt::format("Name: {} ({})\r\nAssignment: Dash_1\r\n", pupils[index].name,
                                      userNameOf(index)));
    }
    if (site == "moodle")
        scratch.write("moodle/" + pupils[0].name +
                          "_4000_assignsubmission_onlinetext/onlinetext.html",
                      "<p>Here it is.");
    if (site == "canvas") scratch.write("canvas/plain_12000_text.html", "<p>Here it is.");
    // Each folder that is named like an archive becomes one, the innermost first.
    const Outcome outcome = scratch.shell(commands + R"(
        find "$PWD" -depth -type d -name '*.zip' | while IFS= read -r folder; do
            (cd "$folder" && zip -qr "$folder.new" .) && rm -r "$folder" && mv "$folder.new" "$folder"
        done
        zip -qr "$PWD.zip" .)");
    CPPUNIT_ASSERT_EQUAL_MESSAGE(outcome.errors, 0, outcome.status);
}

std::string gradebookOf(const std::string& site, const std::vector<Pupil>& pupils, bool withMarks) {
    std::string csv =
        site == "canvas"   ? "Student,ID,SIS User ID,Section,Essay (7),Dash (8),Current Score\n    "
                             "Points Possible,,,,5.00,10.00,(read only)\n"
        : site == "moodle" ? "\xEF\xBB\xBFIdentifier,\"Full name\",Status,Grade,\"Maximum "
                             "Grade\",\"Last modified (grade)\"\n"
                           : "\xEF\xBB\xBF\"Last Name\",\"First Name\",\"Username\",\"Student "
                             "ID\",\"Dash [Total Pts: 10 Score] |88\"\r\n";
    for (std::size_t index = 0; index <= pupils.size(); ++index) {
        const std::string name = index < pupils.size() ? pupils[index].name : "Absent";
        const std::string mark = withMarks && index < pupils.size()
                                     ? pupils[index].mark.substr(0, pupils[index].mark.find(','))
                                     : "";
        if (site == "canvas")
            csv += fmt::format("\"{}, A\",{},00{},\"One\ntwo\",4.50,{},90\n", name, 12000 + index,
                               index, mark);
        else if (site == "moodle")
            csv += fmt::format("\"Participant {}\",\"{}\",Submitted,{},10.00,-\n", 4000 + index,
                               name, mark);
        else
            csv +=
                fmt::format("\"{}\",\"A\",\"{}\",\"\",\"{}\"\r\n", name, userNameOf(index), mark);
    }
    return csv;
}

} // namespace test
#endif

// Reading C++ source as text, with no compiler.
#pragma once

#include <functional>
#include <set>
#include <string>

namespace pop {

/// Converts text between two of iconv's encodings. Text that is not in the first is an InputError.
std::string recoded(const std::string& bytes, const char* from, const char* to);
/// "UTF-16LE" or "UTF-16BE" if the bytes begin with that byte-order mark, and otherwise null.
const char* utf16EncodingOf(const std::string& bytes);
/// As a compiler wants it: not in UTF-16, and with no byte-order mark.
std::string decodedSource(const std::string& bytes);

/// With spaces in place of its comments and its quoted text, so that all else is where it was.
std::string codeOnly(const std::string& source);
std::string withoutSpaces(std::string text);

/// Whether it has a main, or tests. A student's main is not wanted, and their tests earn nothing.
/// A fixture in a named registry does not count, since it runs only when another test runs it.
bool isMainOrTest(const std::string& source);
/// Each name, keyword and number in its code.
std::set<std::string> wordsIn(const std::string& source);
/// For a header, the classes that it defines. Otherwise, those whose methods it defines.
std::set<std::string> classesDefinedIn(const std::string& source, bool isHeader);

/// Gives each #include the name that `rename` returns for it. That is given the old name after its
/// opening " or <. An empty name leaves the line as it is.
std::string withIncludesRenamed(const std::string& source,
                                const std::function<std::string(const std::string&)>& rename);

/// Less each POP_TEST that has POP_HIDDEN() in it. It is empty if no test would be left, or if
/// POP_HIDDEN() is anywhere else.
std::string withoutHiddenTests(std::string source);

} // namespace pop

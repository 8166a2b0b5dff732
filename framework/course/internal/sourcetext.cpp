#include "framework/course/internal/sourcetext.h"

#include "framework/base/error.h"

#include <SDL_stdinc.h>
#include <algorithm>
#include <sstream>
#include <vector>

namespace pop {

namespace {

bool isWordLetter(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) || letter == '_';
}

/// Where the comment or the quoted text that begins here ends. If none begins, it is `start`.
std::size_t endOfNonCode(const std::string& source, std::size_t start) {
    const auto after = [&](const std::string& ending, std::size_t from) {
        const std::size_t found = source.find(ending, from);
        return found == std::string::npos ? source.size() : found + ending.size();
    };
    const std::string_view rest = std::string_view(source).substr(start);
    if (rest.starts_with("//")) return std::min(source.find_first_of("\r\n", start), source.size());
    if (rest.starts_with("/*")) return after("*/", start + 2);
    if (rest.starts_with("R\""))
        return after(")" + std::string(rest.substr(2, rest.find('(') - 2)) + "\"", start);
    const bool separatesDigits = start > 0 && isWordLetter(source[start - 1]);
    if (rest[0] != '"' && (rest[0] != '\'' || separatesDigits)) return start;
    std::size_t end = 1;
    while (end < rest.size() && rest[end] != rest[0] && rest[end] != '\n')
        end += rest[end] == '\\' ? 2 : 1;
    return std::min(start + end + 1, source.size());
}

/// Each word, each "::", and each other mark.
std::vector<std::string> tokensOf(const std::string& source) {
    const std::string code = codeOnly(source);
    std::vector<std::string> tokens;
    for (std::size_t start = 0, end = 0; start < code.size(); start = end) {
        end = start + (code.compare(start, 2, "::") == 0 ? 2 : 1);
        while (end < code.size() && isWordLetter(code[start]) && isWordLetter(code[end])) ++end;
        if (!std::isspace(static_cast<unsigned char>(code[start])))
            tokens.push_back(code.substr(start, end - start));
    }
    return tokens;
}

} // namespace

std::string recoded(const std::string& bytes, const char* from, const char* to) {
    SDL_iconv_t converter = SDL_iconv_open(to, from);
    std::string result(2 * bytes.size() + 4, '\0');
    const char* input = bytes.data();
    char* output = result.data();
    std::size_t inputLeft = bytes.size();
    std::size_t room = result.size();
    SDL_iconv(converter, &input, &inputLeft, &output, &room);
    SDL_iconv_close(converter);
    if (inputLeft > 0) throw InputError(std::string("it is not valid ") + from);
    result.resize(result.size() - room);
    return result;
}

const char* utf16EncodingOf(const std::string& bytes) {
    return bytes.starts_with("\xFF\xFE")   ? "UTF-16LE"
           : bytes.starts_with("\xFE\xFF") ? "UTF-16BE"
                                           : nullptr;
}

std::string decodedSource(const std::string& bytes) {
    const char* encoding = utf16EncodingOf(bytes);
    const std::string text = encoding ? recoded(bytes, encoding, "UTF-8") : bytes;
    return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

std::string codeOnly(const std::string& source) {
    std::string code = source;
    for (std::size_t place = 0; place < source.size();) {
        const std::size_t end = endOfNonCode(source, place);
        if (end == place) ++place;
        for (; place < end; ++place)
            if (code[place] != '\n') code[place] = ' ';
    }
    return code;
}

std::string withoutSpaces(std::string text) {
    std::erase_if(text, [](unsigned char letter) { return std::isspace(letter); });
    return text;
}

bool isMainOrTest(const std::string& source) {
    const std::string code = withoutSpaces(codeOnly(source));
    const auto has = [&](const char* sign) { return code.find(sign) != std::string::npos; };
    return has("intmain(") || has("POP_TEST(") ||
           (has("CPPUNIT_TEST_SUITE(") && !has("CPPUNIT_TEST_SUITE_NAMED_REGISTRATION("));
}

std::set<std::string> wordsIn(const std::string& source) {
    std::set<std::string> words;
    for (const std::string& token : tokensOf(source))
        if (isWordLetter(token.front())) words.insert(token);
    return words;
}

std::set<std::string> classesDefinedIn(const std::string& source, bool isHeader) {
    const std::vector<std::string> tokens = tokensOf(source);
    std::set<std::string> classes;
    int depth = 0; // of brackets of both kinds, since a name inside either is only being used
    for (std::size_t index = 0; index + 3 < tokens.size(); ++index) {
        const std::string& token = tokens[index];
        depth += (token == "{" || token == "(") - (token == "}" || token == ")");
        if (isHeader && (token == "class" || token == "struct") &&
            (tokens[index + 2] == ":" || tokens[index + 2] == "{" || tokens[index + 2] == "final"))
            classes.insert(tokens[index + 1]);
        if (!isHeader && depth == 0 && tokens[index + 1] == "::" && tokens[index + 3] == "(" &&
            token != "pop" && token != "std")
            classes.insert(token);
    }
    return classes;
}

std::string withIncludesRenamed(const std::string& source,
                                const std::function<std::string(const std::string&)>& rename) {
    std::string result;
    std::istringstream lines(source);
    for (std::string line; std::getline(lines, line); result += line + '\n') {
        const std::size_t open = line.find_first_of("\"<");
        if (open == std::string::npos || withoutSpaces(line.substr(0, open)) != "#include")
            continue;
        const std::size_t close = line.find_first_of("\">", open + 1);
        if (close == std::string::npos) continue;
        const std::string name = rename(line.substr(open, close - open));
        if (!name.empty()) line.replace(open, close - open + 1, '"' + name + '"');
    }
    return result;
}

std::string withoutHiddenTests(std::string source) {
    while (true) {
        const std::string code = codeOnly(source);
        const std::size_t mark = code.find("POP_HIDDEN");
        if (mark == std::string::npos) return source;
        const std::size_t test = code.rfind("POP_TEST", mark);
        std::size_t end = test == std::string::npos ? test : code.find('{', test);
        for (int depth = 0;
             end < code.size() && (depth += (code[end] == '{') - (code[end] == '}')) > 0;)
            ++end;
        if (end >= code.size() || end < mark) return "";
        // The comment above it goes too, and so does the rest of its last line.
        const std::size_t lastCode =
            test == 0 ? std::string::npos : code.find_last_not_of(" \t\r\n", test - 1);
        const std::size_t start =
            lastCode == std::string::npos ? 0 : std::min(code.find('\n', lastCode), test);
        source.erase(start, std::min(code.find_first_not_of(" \t", end + 1), code.size()) - start);
        if (!isMainOrTest(source)) return "";
    }
}

} // namespace pop

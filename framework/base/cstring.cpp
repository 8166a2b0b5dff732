#include "framework/base/cstring.h"

#include "framework/base/error.h"

#include <algorithm>
#include <fmt/args.h>
#include <fmt/printf.h>
#include <ostream>

namespace {
constexpr const char* whiteSpace = " \t\r\n\f\v";
}

std::string CString::formatted(const char* pattern, std::initializer_list<Argument> arguments) {
    if (!pattern) pop::fail("CString::Format was given a null pattern.");
    fmt::dynamic_format_arg_store<fmt::printf_context> store;
    for (const Argument& each : arguments)
        std::visit([&](const auto& value) { store.push_back(value); }, each);
    try {
        return fmt::vsprintf(fmt::string_view(pattern), fmt::printf_args(store));
    } catch (const fmt::format_error&) {
        pop::fail(fmt::format("CString::Format(\"{}\") does not suit its {} value(s). Give one "
                              "for each %: %d for an int, %f for a Real, %s for text.",
                              pattern, arguments.size()));
    }
}

char CString::GetAt(int index) const {
    if (index < 0 || index >= GetLength())
        pop::fail(fmt::format("CString::GetAt({}) is outside \"{}\".", index, _text));
    return _text[index];
}

CString CString::Mid(int first, int count) const {
    return _text.substr(std::clamp(first, 0, GetLength()), std::max(count, 0));
}

int CString::Find(const CString& part, int start) const {
    const std::size_t position = _text.find(part._text, std::max(start, 0));
    return position == std::string::npos ? -1 : static_cast<int>(position);
}

int CString::CompareNoCase(CString other) const {
    return CString(*this).MakeLower().Compare(other.MakeLower());
}

// Case changes leave all but ASCII alone, so that no locale can change a game.
CString& CString::MakeUpper() {
    for (char& letter : _text)
        if (letter >= 'a' && letter <= 'z') letter += 'A' - 'a';
    return *this;
}

CString& CString::MakeLower() {
    for (char& letter : _text)
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    return *this;
}

CString& CString::TrimLeft() {
    _text.erase(0, _text.find_first_not_of(whiteSpace));
    return *this;
}

CString& CString::TrimRight() {
    _text.erase(_text.find_last_not_of(whiteSpace) + 1);
    return *this;
}

CString& CString::operator+=(const CString& other) {
    _text += other._text;
    return *this;
}

std::ostream& operator<<(std::ostream& out, const CString& text) {
    return out << text._text;
}

int CString::Replace(const CString& from, const CString& to) {
    std::string replaced;
    int count = 0;
    std::size_t start = 0;
    for (std::size_t found = 0;
         !from.IsEmpty() && (found = str().find(from.str(), start)) != std::string::npos; ++count) {
        replaced.append(str(), start, found - start).append(to.str());
        start = found + from.str().size();
    }
    *this = replaced + str().substr(start);
    return count;
}

// The book's string class, over std::string. Text is UTF-8, and positions count bytes.
#pragma once

#include "framework/base/windowsnames.h"

#include <initializer_list>
#include <iosfwd>
#include <string>
#include <type_traits>
#include <variant>

class CString {
public:
    CString() = default;
    CString(const char* text) : _text(text ? text : "") {}
    CString(std::string text) : _text(std::move(text)) {}
    explicit CString(char letter, int count = 1) : _text(count > 0 ? count : 0, letter) {}

    operator const char*() const { return _text.c_str(); }
    const std::string& str() const { return _text; }

    /// Replaces each `from`, and returns how many there were.
    int Replace(const CString& from, const CString& to);
    /// Replaces the text, as printf would write it. A value that does not suit its % is an error.
    template <class... Values> void Format(const char* pattern, const Values&... values) {
        _text = formatted(pattern, {argument(values)...});
    }

    int GetLength() const { return static_cast<int>(_text.size()); }
    BOOL IsEmpty() const { return _text.empty(); }
    void Empty() { _text.clear(); }
    char GetAt(int index) const;
    CString Left(int count) const { return Mid(0, count); }
    CString Right(int count) const { return Mid(GetLength() - count); }
    CString Mid(int first) const { return Mid(first, GetLength()); }
    CString Mid(int first, int count) const;
    /// The position of the first match, or -1.
    int Find(const CString& part, int start = 0) const;
    int Find(char letter, int start = 0) const { return Find(CString(letter), start); }
    int Compare(const CString& other) const { return _text.compare(other._text); }
    int CompareNoCase(CString other) const;
    CString& MakeUpper();
    CString& MakeLower();
    CString& TrimLeft();
    CString& TrimRight();

    CString& operator+=(const CString& other);
    CString& operator+=(char letter) { return *this += CString(letter); }
    friend CString operator+(CString left, const CString& right) { return left += right; }
    friend CString operator+(CString left, const char* right) { return left += right; }
    friend CString operator+(const char* left, const CString& right) {
        return CString(left) += right;
    }
    friend CString operator+(CString left, char right) { return left += right; }
    bool operator==(const CString& other) const { return _text == other._text; }
    bool operator==(const char* other) const { return *this == CString(other); }
    bool operator<(const CString& other) const { return _text < other._text; }
    friend std::ostream& operator<<(std::ostream& out, const CString& text);

private:
    using Argument = std::variant<int, unsigned, long long, unsigned long long, double, std::string,
                                  const void*>;

    template <class Value> static Argument argument(const Value& value) {
        if constexpr (std::is_floating_point_v<Value>)
            return static_cast<double>(value);
        else if constexpr (std::is_enum_v<Value>)
            return static_cast<int>(value);
        else if constexpr (std::is_integral_v<Value> && sizeof(Value) <= sizeof(int))
            return +value;
        else if constexpr (std::is_integral_v<Value>)
            return value + 0LL;
        else if constexpr (std::is_convertible_v<Value, CString>)
            return CString(value).str();
        else
            return static_cast<const void*>(value);
    }
    static std::string formatted(const char* pattern, std::initializer_list<Argument> arguments);

    std::string _text;
};

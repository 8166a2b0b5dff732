// The book's string class, over std::string. Text is UTF-8, and positions count bytes.
#pragma once

#include "framework/base/windowsnames.h"

#include <initializer_list>
#include <iosfwd>
#include <string>
#include <type_traits>
#include <variant>

/// Text that can be joined, searched and cut, under MFC's names.
class CString {
public:
    CString() = default;
    CString(const char* text) : _text(text ? text : "") {} ///< null gives an empty string
    CString(std::string text) : _text(std::move(text)) {}  ///< from the standard string
    /// The letter, so many times over.
    explicit CString(char letter, int count = 1) : _text(count > 0 ? count : 0, letter) {}

    operator const char*() const { return _text.c_str(); } ///< it lasts until the string changes
    const std::string& str() const { return _text; }       ///< as a standard string

    /// Replaces each `from`, and returns how many there were.
    int Replace(const CString& from, const CString& to);
    /// Replaces the text, as printf would write it. A value that does not suit its % is an error.
    template <class... Values> void Format(const char* pattern, const Values&... values) {
        _text = formatted(pattern, {argument(values)...});
    }

    int GetLength() const { return static_cast<int>(_text.size()); }    ///< in bytes
    BOOL IsEmpty() const { return _text.empty(); }                      ///< whether its length is 0
    void Empty() { _text.clear(); }                                     ///< takes all the text out
    char GetAt(int index) const;                                        ///< a bad index is an error
    CString Left(int count) const { return Mid(0, count); }             ///< the first so many
    CString Right(int count) const { return Mid(GetLength() - count); } ///< the last so many
    CString Mid(int first) const { return Mid(first, GetLength()); } ///< from a position to the end
    CString Mid(int first, int count) const; ///< so many from a position, or as many as there are
    /// The position of the first match, or -1.
    int Find(const CString& part, int start = 0) const;
    /// The same, for one letter.
    int Find(char letter, int start = 0) const { return Find(CString(letter), start); }
    /// Negative if it sorts before the other, and 0 if they are alike.
    int Compare(const CString& other) const { return _text.compare(other._text); }
    int CompareNoCase(CString other) const; ///< the same, with A to Z taken as a to z
    CString& MakeUpper();                   ///< changes only a to z
    CString& MakeLower();                   ///< changes only A to Z
    CString& TrimLeft();                    ///< takes white space off the start
    CString& TrimRight();                   ///< takes white space off the end

    CString& operator+=(const CString& other);                            ///< appends text
    CString& operator+=(char letter) { return *this += CString(letter); } ///< appends a letter
    friend CString operator+(CString left, const CString& right) { return left += right; }
    friend CString operator+(CString left, const char* right) { return left += right; }
    friend CString operator+(const char* left, const CString& right) {
        return CString(left) += right;
    }
    friend CString operator+(CString left, char right) { return left += right; }
    /// Letter case matters.
    bool operator==(const CString& other) const { return _text == other._text; }
    /// Compares the text, and not the pointer.
    bool operator==(const char* other) const { return *this == CString(other); }
    /// By bytes, so that it can be a map's key.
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
            return std::conditional_t<std::is_signed_v<decltype(+value)>, int, unsigned>(value);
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

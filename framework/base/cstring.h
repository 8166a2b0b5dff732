// The book's string class, over std::string. Text is UTF-8, and positions count bytes.
#pragma once

#include "framework/base/windowsnames.h"

#include <initializer_list>
#include <iosfwd>
#include <string>
#include <type_traits>
#include <variant>

/// A string with the method names of MFC, which the book uses. It holds UTF-8 text, so lengths and
/// positions count bytes.
class CString {
public:
    CString() = default;
    /// Copies a C string. Null gives an empty string.
    CString(const char* text) : _text(text ? text : "") {}
    /// Converts from a std::string.
    CString(std::string text) : _text(std::move(text)) {}
    /// Makes a string of `count` copies of one character.
    explicit CString(char letter, int count = 1) : _text(count > 0 ? count : 0, letter) {}

    /// Converts to a C string. The pointer is valid until the string changes.
    operator const char*() const { return _text.c_str(); }
    /// Returns the text as a std::string.
    const std::string& str() const { return _text; }

    /// Replaces every occurrence of `from` with `to`, and returns how many there were.
    int Replace(const CString& from, const CString& to);
    /// Replaces the text with what printf would write, as in `text.Format("Score: %d", score)`. A
    /// value that does not suit its % code is an error.
    template <class... Values> void Format(const char* pattern, const Values&... values) {
        _text = formatted(pattern, {argument(values)...});
    }

    /// The length in bytes. A character that is not ASCII takes more than one.
    int GetLength() const { return static_cast<int>(_text.size()); }
    /// Whether the length is 0.
    BOOL IsEmpty() const { return _text.empty(); }
    /// Erases all the text. To ask whether it is empty, use IsEmpty.
    void Empty() { _text.clear(); }
    /// Returns the byte at an index, from 0. A bad index is an error.
    char GetAt(int index) const;
    /// Returns the first `count` bytes, or the whole string if it is shorter.
    CString Left(int count) const { return Mid(0, count); }
    /// Returns the last `count` bytes, or the whole string if it is shorter.
    CString Right(int count) const { return Mid(GetLength() - count); }
    /// Returns the text from position `first` to the end.
    CString Mid(int first) const { return Mid(first, GetLength()); }
    /// Returns `count` bytes from position `first`, or fewer if the string ends before that.
    CString Mid(int first, int count) const;
    /// Returns the position of the first occurrence of `part` at or after `start`, or -1.
    int Find(const CString& part, int start = 0) const;
    /// Returns the position of the first occurrence of `letter` at or after `start`, or -1.
    int Find(char letter, int start = 0) const { return Find(CString(letter), start); }
    /// Returns a negative number if this string sorts before `other`, 0 if they are equal, and a
    /// positive number if it sorts after.
    int Compare(const CString& other) const { return _text.compare(other._text); }
    /// Compares as Compare does, but treats A to Z as a to z. It returns 0 if the strings are
    /// equal.
    int CompareNoCase(CString other) const;
    /// Changes a to z into capitals. Other letters, such as accented ones, do not change.
    CString& MakeUpper();
    /// Changes A to Z into lower case. Other letters, such as accented ones, do not change.
    CString& MakeLower();
    CString& TrimLeft();  ///< Removes white space from the start.
    CString& TrimRight(); ///< Removes white space from the end.

    /// Appends text.
    CString& operator+=(const CString& other);
    /// Appends a character.
    CString& operator+=(char letter) { return *this += CString(letter); }
    /// Joins two strings.
    friend CString operator+(CString left, const CString& right) { return left += right; }
    /// Joins a string and quoted text, as in `name + ".png"`.
    friend CString operator+(CString left, const char* right) { return left += right; }
    /// Joins quoted text and a string, as in `"Hello, " + name`.
    friend CString operator+(const char* left, const CString& right) {
        return CString(left) += right;
    }
    /// Returns the string with one more character at its end.
    friend CString operator+(CString left, char right) { return left += right; }
    /// Whether the texts are equal. The comparison is case-sensitive.
    bool operator==(const CString& other) const { return _text == other._text; }
    /// Whether the texts are equal. It compares the characters, and not the pointer.
    bool operator==(const char* other) const { return *this == CString(other); }
    /// Whether this string sorts before `other`, byte by byte. It lets a CString be a std::map's
    /// key.
    bool operator<(const CString& other) const { return _text < other._text; }
    /// Writes the text to a stream, such as std::cout.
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

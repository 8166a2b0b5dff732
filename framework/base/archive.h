// Where Serialize writes an object's fields, and reads them back.
#pragma once

#include "framework/base/cstring.h"
#include "framework/base/object.h"

#include <concepts>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

/// Each value is stored with its kind, so reading in another order than was written is an error
/// that names the class. An object written twice is read back as one object.
class CArchive {
public:
    /// An archive to store into.
    CArchive() = default;
    /// An archive that loads what another one's bytes() gave.
    explicit CArchive(std::string bytes);
    CArchive(const CArchive&) = delete;
    CArchive& operator=(const CArchive&) = delete;

    BOOL IsStoring() const { return _storing; }
    BOOL IsLoading() const { return !_storing; }
    const std::string& bytes() const { return _bytes; }

    template <std::integral Integer> CArchive& operator<<(Integer value) {
        return putWord(Kind::integer, static_cast<std::uint64_t>(value));
    }
    template <std::integral Integer> CArchive& operator>>(Integer& value) {
        value = static_cast<Integer>(takeWord(Kind::integer));
        return *this;
    }
    CArchive& operator<<(double value);
    CArchive& operator>>(double& value);
    CArchive& operator>>(float& value);
    CArchive& operator<<(const CString& text);
    CArchive& operator>>(CString& text);
    CArchive& operator<<(CPoint point) { return *this << point.x << point.y; }
    CArchive& operator>>(CPoint& point) { return *this >> point.x >> point.y; }

    CArchive& operator<<(const CObject* pobject);
    /// The caller owns the object that is read, the first time that it is read.
    template <std::derived_from<CObject> Class> CArchive& operator>>(Class*& pobject) {
        pobject = static_cast<Class*>(readObject(typeid(Class), [](CObject* candidate) {
            return dynamic_cast<Class*>(candidate) != nullptr;
        }));
        return *this;
    }

private:
    enum class Kind : std::uint8_t { integer, real, text, object, endOfObject };

    CArchive& putWord(Kind kind, std::uint64_t word);
    std::uint64_t takeWord(Kind expected);
    CObject* readObject(const std::type_info& wanted, bool (*suits)(CObject*));
    [[noreturn]] void failMismatch(const std::string& detail) const;

    bool _storing = true;
    std::string _bytes;
    std::string_view _unread;
    std::map<const CObject*, std::uint64_t> _numberByObject; ///< from 1; 0 is null
    std::vector<CObject*> _loaded;
    std::vector<std::string> _classesBeingRead;
};

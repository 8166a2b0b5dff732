// Putting a listed field's values into an archive, and taking them out.
#pragma once

#include "framework/base/archivetypes.h"
#include "framework/base/error.h"
#include "framework/base/internal/fields/savedfields.h"
#include "framework/base/internal/registry.h"

#include <algorithm>
#include <cmath>

namespace pop {

/// It writes each type as `ar << value` does.
class SavedFields::Writer : public FieldVisitor {
public:
    explicit Writer(CArchive& archive) : FieldVisitor(false), _archive(archive) {}

    void flag(bool& value) override { _archive << value; }
    void whole(std::int64_t& value, std::int64_t /*least*/, std::int64_t /*most*/) override {
        _archive << value;
    }
    void real(double& value, bool /*isFloat*/) override { _archive << value; }
    void text(std::string& value) override { _archive << value; }
    void ticks(int& count) override { _archive << count; }
    void runtimeClass(CRuntimeClass*& pclass) override { _archive << pclass; }
    void reference(Managed*& object, const std::type_info& /*pointer*/) override {
        _archive.transferObject(object, Holder::nobody);
    }
    std::size_t beginList(std::size_t length, Shape shape) override {
        if (shape == Shape::growing) transferCount(_archive, length);
        return length;
    }

private:
    CArchive& _archive;
};

/// A number may have been saved as another type of number. It then gets the nearest value.
class SavedFields::Reader : public FieldVisitor {
public:
    explicit Reader(CArchive& archive) : FieldVisitor(true), _archive(archive) {}

    void flag(bool& value) override { value = takeNumber() != 0; }
    void whole(std::int64_t& value, std::int64_t least, std::int64_t most) override {
        constexpr double largest = 9e18; // that an int64_t can hold, with a little to spare
        if (_archive.nextIs(CArchive::Kind::real))
            value = std::llround(std::fmin(std::fmax(takeNumber(), -largest), largest));
        else
            _archive >> value;
        value = std::clamp(value, least, most);
    }
    void real(double& value, bool /*isFloat*/) override { value = takeNumber(); }
    void text(std::string& value) override { _archive >> value; }
    void ticks(int& count) override { _archive >> count; }
    void runtimeClass(CRuntimeClass*& pclass) override { _archive >> pclass; }
    void reference(Managed*& object, const std::type_info& pointer) override {
        object = _archive.transferObject<Managed>(nullptr, Holder::nobody);
        if (!object) return;
        std::string wanted = className(pointer);
        wanted.pop_back(); // the star
        const CRuntimeClass* pclass = CRuntimeClass::FromName(wanted);
        const auto isInstance = pclass ? ClassRegistry::factsOf(*pclass).isInstance : nullptr;
        if (isInstance && !isInstance(*object))
            _archive.failMismatch("it reads a " + wanted + " where it wrote a " +
                                  className(*object));
    }
    std::size_t beginList(std::size_t length, Shape shape) override {
        return shape == Shape::growing ? transferCount(_archive, 0) : length;
    }

private:
    double takeNumber() {
        double number = 0;
        if (_archive.nextIs(CArchive::Kind::integer))
            return static_cast<double>(
                static_cast<std::int64_t>(_archive.takeWord(CArchive::Kind::integer)));
        _archive >> number;
        return number;
    }

    CArchive& _archive;
};

} // namespace pop

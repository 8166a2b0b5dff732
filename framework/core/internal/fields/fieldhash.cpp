#include "framework/core/internal/fields/fieldhash.h"

#include "framework/base/internal/hash.h"
#include "framework/core/critter.h"

namespace pop {

namespace {

class FieldHasher final : public FieldVisitor {
public:
    FieldHasher() : FieldVisitor(false) {}
    Hash hash;

    void flag(bool& value) override { hash.add(value); }
    void whole(std::int64_t& value, std::int64_t /*least*/, std::int64_t /*most*/) override {
        hash.add(value);
    }
    // Processors disagree on a NaN's bits, and adding 0 turns -0 into 0.
    void real(double& value, bool /*isFloat*/) override {
        hash.add(std::isnan(value) ? 1 : bitCast<std::uint64_t>(value + 0.0));
    }
    void text(std::string& value) override { hash.add(value); }
    void ticks(int& count) override { hash.add(count); }
    void reference(Managed*& object, const std::type_info& /*pointer*/) override {
        const auto* critter = dynamic_cast<cCritter*>(object);
        hash.add(object != nullptr, critter ? critter->id() : 0);
    }
    std::size_t beginList(std::size_t length, Shape /*shape*/) override {
        hash.add(length);
        return length;
    }
};

} // namespace

std::uint64_t hashOf(const ListedField& field) {
    FieldHasher hasher;
    field.visit(hasher);
    return hasher.hash.value();
}

} // namespace pop

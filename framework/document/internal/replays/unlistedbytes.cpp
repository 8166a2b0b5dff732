#include "framework/document/internal/replays/unlistedbytes.h"

#include "framework/base/internal/hash.h"
#include "framework/base/internal/registry.h"
#include "framework/document/internal/inspection/owners.h"

#include <unordered_map>

namespace pop {

namespace {

/// The offsets, from the start of the whole object, of its unlisted bytes.
using Offsets = std::vector<std::size_t>;

const char* startOf(const CObject& object) {
    return static_cast<const char*>(dynamic_cast<const void*>(&object));
}

std::optional<Offsets> unlistedOffsetsOf(CObject& object) {
    const CRuntimeClass& own = *object.GetRuntimeClass();
    if (own.type() != typeid(object) || !ClassRegistry::canCreate(own)) return std::nullopt;
    const CRuntimeClass* builtIn = &own;
    while (builtIn && !builtIn->isBuiltIn) builtIn = ClassRegistry::baseOf(*builtIn);
    if (builtIn == &own) return Offsets();
    const ClassFacts& facts = ClassRegistry::factsOf(own);
    if (!builtIn || *facts.serializer != *ClassRegistry::factsOf(*builtIn).serializer)
        return std::nullopt;

    std::vector<bool> isSaved(facts.size);
    const auto markSaved = [&](const void* first, std::size_t size) {
        // A listed field may be a static one, which is not in the object.
        const std::size_t offset = reinterpret_cast<std::uintptr_t>(first) -
                                   reinterpret_cast<std::uintptr_t>(startOf(object));
        for (std::size_t index = 0; index < size && offset < facts.size; ++index)
            isSaved.at(offset + index) = true;
    };
    markSaved(&object, ClassRegistry::factsOf(*builtIn).size);
    FieldList list(FieldList::Scope::own);
    for (const ListedField& field : list.of(object)) markSaved(field.address, field.type->size);
    Offsets unlisted;
    for (std::size_t offset = 0; offset < facts.size; ++offset)
        if (!isSaved[offset]) unlisted.push_back(offset);
    return unlisted;
}

} // namespace

// The pool clears each block, so padding is the same in every object.
std::optional<std::uint64_t> hashOfUnlistedBytes(const CPopDoc& doc) {
    std::unordered_map<const std::type_info*, std::optional<Offsets>> byClass;
    Hash hash;
    bool canBeSaved = true;
    forEachFieldOwner(doc, [&](CObject& object, const cCritter* /*critter*/) {
        const auto [entry, isNew] = byClass.try_emplace(&typeid(object));
        if (isNew) entry->second = unlistedOffsetsOf(object);
        if (!entry->second) {
            canBeSaved = false;
            return;
        }
        const char* start = startOf(object);
        std::uint64_t sum = 0; // of one object, which is quicker than hashing each byte
        for (const std::size_t offset : *entry->second)
            sum = 0x100000001B3U * sum + static_cast<unsigned char>(start[offset]);
        hash.add(sum);
    });
    return canBeSaved ? std::optional(hash.value()) : std::nullopt;
}

} // namespace pop

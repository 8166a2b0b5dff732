#include "framework/document/internal/replays/fingerprint.h"

#include "framework/base/internal/bytes.h"
#include "framework/base/internal/hash.h"
#include "framework/core/internal/fields/fieldhash.h"
#include "framework/core/internal/fields/fieldrows.h"
#include "framework/document/internal/inspection/owners.h"

#include <bit>
#include <fmt/format.h>

namespace pop {

namespace {

/// One field of one object, as it counts toward the sums.
struct Term {
    const ListedField& field;
    const CObject& object;
    const cCritter* critter;
    std::uint32_t number; ///< of the object, from 1, among those that have the field

    /// The objects are dealt into four lanes. In each lane, a group has every second object, the
    /// next every fourth, and so on. So the first eight objects are alone in their groups if there
    /// are no more, and of any unbroken run of objects, one is alone in its group.
    std::uint32_t group() const { return number % 4 + 4 * std::countr_zero((number + 3) / 4); }
};

std::uint32_t keyOf(const FieldName& name, std::uint32_t group) {
    return static_cast<std::uint32_t>(Hash().add(name.qualified, group).value() >> 32U);
}

CritterSpan crittersCovered(const CPopDoc& doc, bool isOfTick) {
    const std::int64_t count = doc.pbiota()->GetSize();
    if (!isOfTick || count <= 500 || doc.launch().rules < 4) return {};
    const std::int64_t shares = std::min<std::int64_t>(count / 250, 32);
    const std::int64_t share = doc.tickCount() % shares;
    return {static_cast<int>(count * share / shares),
            static_cast<int>(count * (share + 1) / shares)};
}

template <class Visit> void forEachTerm(const CPopDoc& doc, bool isOfTick, Visit visit) {
    FieldList list(FieldList::Scope::own);
    std::vector<std::uint32_t> countByField;
    const auto visitFields = [&](CObject& object, const cCritter* critter) {
        for (const ListedField& field : list.of(object)) {
            const auto index = static_cast<std::size_t>(field.name->number);
            if (index >= countByField.size()) countByField.resize(index + 1);
            visit(Term{field, object, critter, ++countByField[index]});
        }
    };
    forEachFieldOwner(doc, visitFields, crittersCovered(doc, isOfTick));
}

std::string describeOwner(const Term& term) {
    std::string name = className(term.object);
    if (!term.critter) return name;
    const std::string critter = fmt::format("{} {}", className(*term.critter), term.critter->id());
    return term.critter == &term.object ? critter : "the " + name + " of " + critter;
}

} // namespace

Fingerprint Fingerprint::taken(const CPopDoc& doc, bool isOfTick) {
    struct Groups {
        const FieldName* name = nullptr;
        std::vector<std::optional<FieldSums>> sums;
    };
    const CritterSpan span = crittersCovered(doc, isOfTick);
    Fingerprint result{doc.builtInHash(span.first, span.end), {}, isOfTick};
    std::vector<Groups> byField;
    forEachTerm(doc, isOfTick, [&](const Term& term) {
        const auto index = static_cast<std::size_t>(term.field.name->number);
        if (index >= byField.size()) byField.resize(index + 1);
        Groups& groups = byField[index];
        groups.name = term.field.name;
        if (term.group() >= groups.sums.size()) groups.sums.resize(term.group() + 1);
        std::optional<FieldSums>& slot = groups.sums[term.group()];
        const FieldSums sums = slot.value_or(FieldSums{});
        const auto hash = static_cast<std::uint32_t>(hashOf(term.field) >> 32U);
        slot = {sums.plain + hash, sums.weighted + hash * term.number};
    });
    for (const Groups& groups : byField) {
        for (std::uint32_t group = 0; group < groups.sums.size(); ++group) {
            const std::optional<FieldSums>& sums = groups.sums[group];
            if (!sums) continue;
            FieldSums& total = result.fields[keyOf(*groups.name, group)]; // two keys may be alike
            total = {total.plain + sums->plain, total.weighted + sums->weighted};
        }
    }
    return result;
}

std::uint64_t Fingerprint::hash() const {
    if (fields.empty()) return builtIn;
    Hash hash;
    hash.add(builtIn);
    for (const auto& [key, sums] : fields) hash.add(key, sums.plain, sums.weighted);
    return hash.value();
}

bool Fingerprint::matches(const Fingerprint& recorded) const {
    return builtIn == recorded.builtIn &&
           std::all_of(fields.begin(), fields.end(), [&](const auto& entry) {
               const auto found = recorded.fields.find(entry.first);
               return found == recorded.fields.end() || found->second == entry.second;
           });
}

std::string firstDifferingField(const CPopDoc& doc, const Fingerprint& recorded) {
    const Fingerprint now = Fingerprint::taken(doc, recorded.isOfTick);
    std::string exact;
    std::string vague;
    forEachTerm(doc, recorded.isOfTick, [&](const Term& term) {
        const std::uint32_t key = keyOf(*term.field.name, term.group());
        const auto then = recorded.fields.find(key);
        if (!exact.empty() || then == recorded.fields.end() || then->second == now.fields.at(key))
            return;
        const FieldSums& sums = now.fields.at(key);
        const std::string field = "the field " + term.field.name->name;
        if ((sums.plain - then->second.plain) * term.number ==
            sums.weighted - then->second.weighted)
            exact = fmt::format("{} of {}, which is now {}", field, describeOwner(term),
                                summaryOf(term.field));
        else if (vague.empty())
            vague = field + " of more than one " + className(term.object);
    });
    return exact.empty() ? vague : exact;
}

void FingerprintCodec::encode(std::string& bytes, const Fingerprint& next) {
    std::string changes;
    std::uint32_t count = 0;
    for (const auto& [key, sums] : next.fields) {
        const auto [last, isNew] = _last.fields.try_emplace(key, sums);
        if (!isNew && std::exchange(last->second, sums) == sums) continue;
        for (const std::uint32_t word : {key, sums.plain, sums.weighted}) putBytes(changes, word);
        ++count;
    }
    putBytes(bytes, next.builtIn);
    putBytes(bytes, count);
    bytes += changes;
}

const Fingerprint& FingerprintCodec::decode(std::string_view& bytes, std::uint32_t version) {
    _last.builtIn = takeBytes<std::uint64_t>(bytes);
    for (auto left = version >= 3 ? takeBytes<std::uint32_t>(bytes) : 0; left > 0; --left) {
        const auto key = takeBytes<std::uint32_t>(bytes);
        _last.fields[key] = {takeBytes<std::uint32_t>(bytes), takeBytes<std::uint32_t>(bytes)};
    }
    return _last;
}

} // namespace pop

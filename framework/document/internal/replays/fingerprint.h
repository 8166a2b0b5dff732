// What a replay keeps of each moment, so that it can tell when a run goes another way, and where.
#pragma once

#include "framework/document/popdoc.h"

#include <string_view>

namespace pop {

/// Two sums over one listed field, in a group of the objects that have it.
///
/// Those objects are numbered from 1. `plain` adds up the hashes of their values, and `weighted`
/// adds up each hash times its object's number. If one value in the group is wrong, `weighted` is
/// out by that number times as much as `plain` is, which names the object. So the record stays
/// small however many critters there are.
struct FieldSums {
    std::uint32_t plain = 0;
    std::uint32_t weighted = 0;

    bool operator==(const FieldSums&) const = default;
};

struct Fingerprint {
    std::uint64_t builtIn = 0; ///< the hash of all but the fields that the program lists
    /// By a hash of the field's name and the group. A field that only one of two fingerprints has
    /// is never compared, so a replay outlasts a change to a class's list.
    std::map<std::uint32_t, FieldSums> fields = {};

    bool isOfTick = true; ///< whether it is the kind that ofTick gives, as a recorded tick's is

    /// Of the whole game. A replay ends with one.
    static Fingerprint of(const CPopDoc& doc) { return taken(doc, false); }
    /// The one that a tick records. Hashing a crowd would cost more than moving it, so in a game of
    /// over 500 critters each tick covers a share of them, and all have had a turn within 32 ticks.
    static Fingerprint ofTick(const CPopDoc& doc) { return taken(doc, true); }
    static Fingerprint taken(const CPopDoc& doc, bool isOfTick);
    /// What CPopDoc::hash gives. With no listed fields, it is `builtIn`.
    std::uint64_t hash() const;
    bool matches(const Fingerprint& recorded) const;
};

/// Such as "the field _fuel of cCritterShip 3, which is now 98". It is empty if no listed field
/// differs.
std::string firstDifferingField(const CPopDoc& doc, const Fingerprint& recorded);

/// Packs a series of fingerprints, each as what has changed since the last. One object serves for
/// encoding a series, and another for decoding it.
class FingerprintCodec {
public:
    void encode(std::string& bytes, const Fingerprint& next);
    /// The version is that of the replay. Bytes that make no sense are an InputError.
    const Fingerprint& decode(std::string_view& bytes, std::uint32_t version);
    const Fingerprint& last() const { return _last; } ///< the one that was last decoded

private:
    Fingerprint _last;
};

} // namespace pop

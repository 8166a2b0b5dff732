// A run, kept in memory: its launch, and each input with the fingerprint of the moment before it.
#pragma once

#include "framework/document/internal/replays/fingerprint.h"

#include <set>

namespace pop {

/// Brings a set of held keys up to date with one more input.
void noteHeldKeys(const Input& input, std::set<std::uint8_t>& held);

/// A *place* on it is a count of inputs. Those are ticks, and any commands between ticks.
class Timeline {
public:
    explicit Timeline(Launch launch = {}) : _launch(std::move(launch)) {}

    const Launch& launch() const { return _launch; }
    std::size_t size() const { return _moments.size(); }
    Input inputAt(std::size_t place) const;
    /// Null at the end, if that is not known. It lasts until the next call.
    const Fingerprint* fingerprintAt(std::size_t place) const;
    std::set<std::uint8_t> keysHeldAt(std::size_t place) const;

    void add(const Input& input, const Fingerprint& before);
    void setLastFingerprint(std::optional<Fingerprint> last) { _last = std::move(last); }
    void cutAt(std::size_t place);

private:
    /// Where its two parts begin in the bytes.
    struct Moment {
        std::size_t fingerprint;
        std::size_t input;
    };

    /// Each stretch of this many moments can be decoded without those before it.
    static constexpr std::size_t stretch = 64;

    Launch _launch;
    std::vector<Moment> _moments;
    std::string _bytes;                                 ///< packed as in a replay
    std::vector<std::set<std::uint8_t>> _keysAtStretch; ///< those held as each begins
    std::optional<Fingerprint> _last;
    FingerprintCodec _encoder;
    mutable FingerprintCodec _decoder;
    mutable std::size_t _momentsDecoded = 0;
};

} // namespace pop

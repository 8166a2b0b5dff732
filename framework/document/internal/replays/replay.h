// Writing a run to a file as it happens, and reading one back. The format is in docs/files.md.
#pragma once

#include "framework/base/internal/files.h"
#include "framework/document/internal/replays/fingerprint.h"

#include <set>

namespace pop {

class ReplayWriter {
public:
    ReplayWriter(const std::string& path, const Launch& launch);

    /// Call it before the tick runs, so that the input of a tick that crashes is kept too.
    void addTick(const Input& input, const Fingerprint& before);
    void finish(const Fingerprint& last);
    /// Of the file so far, in bytes.
    std::size_t size() const { return _size; }

private:
    void write(std::string_view bytes);
    /// Records the text assets that the current game has read since the last call.
    void addNewAssets();

    std::string _path;
    File _file;
    std::size_t _size = 0;
    Input _previous;
    FingerprintCodec _fingerprints;
    std::set<std::string> _assetsWritten;
};

class ReplayReader {
public:
    struct Tick {
        Input input;
        Fingerprint before;
    };

    /// Checks the whole file first. A damaged or newer one is an InputError.
    ReplayReader(std::string bytes, const std::string& name);
    static ReplayReader fromFile(const std::string& path);

    /// Of the format that the file is in, from 1 up to today's.
    std::uint32_t version() const { return _version; }
    const Launch& launch() const { return _launch; }
    std::int64_t tickCount() const { return _tickCount; }
    /// Nothing if the recording was cut short.
    const std::optional<Fingerprint>& last() const { return _last; }
    /// A sentence for each level or other text asset that is no longer as the run read it.
    std::vector<std::string> changedAssets() const;
    /// Nothing after the last tick.
    std::optional<Tick> next();

private:
    void check();
    std::optional<std::string_view> nextRecord();

    std::string _bytes;
    std::size_t _offset = 0;
    std::uint32_t _version = 0;
    Launch _launch;
    std::int64_t _tickCount = 0;
    std::optional<Fingerprint> _last;
    std::map<std::string, std::uint64_t> _assetChecksums; ///< by name
    Input _previous;
    FingerprintCodec _fingerprints;
};

} // namespace pop

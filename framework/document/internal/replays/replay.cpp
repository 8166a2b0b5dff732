#include "framework/document/internal/replays/replay.h"

#include "framework/assets/internal/assetchecksum.h"
#include "framework/base/internal/bytes.h"
#include "framework/base/internal/context.h"
#include "framework/base/internal/limits.h"
#include "framework/document/internal/replays/replayformat.h"

#include <fmt/format.h>

namespace pop {

using replayformat::Record;

namespace {

std::string beginRecord(Record kind) {
    return {static_cast<char>(kind)};
}

Record takeKind(std::string_view& payload) {
    return static_cast<Record>(takeBytes<std::uint8_t>(payload));
}

} // namespace

ReplayWriter::ReplayWriter(const std::string& path, const Launch& launch)
    : _path(path), _file(openForWriting(path)) {
    std::string start = beginRecord(Record::start);
    replayformat::encodeLaunch(start, launch);
    write(replayformat::file.heading() + frameRecord(start));
}

void ReplayWriter::write(std::string_view bytes) {
    if (!_file || std::fwrite(bytes.data(), 1, bytes.size(), _file.get()) != bytes.size() ||
        std::fflush(_file.get()) != 0)
        failFile("write", _path);
    _size += bytes.size();
}

void ReplayWriter::addNewAssets() {
    for (const auto& [name, checksum] : Context::current().assetsRead) {
        if (!_assetsWritten.insert(name).second) continue;
        std::string payload = beginRecord(Record::asset);
        putText(payload, name);
        putBytes(payload, checksum);
        write(frameRecord(payload));
    }
}

void ReplayWriter::addTick(const Input& input, const Fingerprint& before) {
    addNewAssets();
    std::string payload = beginRecord(Record::tick);
    _fingerprints.encode(payload, before);
    replayformat::encodeInput(payload, input, _previous);
    write(frameRecord(payload));
    _previous = input;
}

void ReplayWriter::finish(const Fingerprint& last) {
    addNewAssets();
    std::string payload = beginRecord(Record::end);
    _fingerprints.encode(payload, last);
    write(frameRecord(payload));
}

ReplayReader::ReplayReader(std::string bytes, const std::string& name) : _bytes(std::move(bytes)) {
    std::string_view rest = _bytes;
    _version = replayformat::file.takeHeading(rest, name);
    _offset = _bytes.size() - rest.size();
    try {
        check();
    } catch (const InputError& error) {
        throw InputError(
            fmt::format("{} is damaged near byte {}: {}.", name, _offset, error.what()));
    }
}

ReplayReader ReplayReader::fromFile(const std::string& path) {
    return {readFile(path, limits::replayMegabytes), path};
}

void ReplayReader::check() {
    std::string_view start = nextRecord().value_or("");
    if (takeKind(start) != Record::start) throw InputError("it has no start");
    _launch = replayformat::decodeLaunch(start, _version);
    const std::size_t firstTick = _offset;
    while (next()) ++_tickCount;
    if (_last && _offset != _bytes.size()) throw InputError("there is more after its end");
    _offset = firstTick;
    _previous = {};
    _fingerprints = {};
}

std::vector<std::string> ReplayReader::changedAssets() const {
    std::vector<std::string> sentences;
    for (const auto& [name, checksum] : _assetChecksums)
        if (const std::optional<std::uint64_t> now = checksumOfAsset(name); now != checksum)
            sentences.push_back(name + (now ? " has changed since this replay was recorded."
                                            : " was used in this replay, and cannot be read now."));
    return sentences;
}

std::optional<std::string_view> ReplayReader::nextRecord() {
    std::string_view rest = std::string_view(_bytes).substr(_offset);
    const std::optional<std::string_view> payload = takeRecord(rest, _version);
    if (payload) _offset = _bytes.size() - rest.size();
    return payload;
}

std::optional<ReplayReader::Tick> ReplayReader::next() {
    std::optional<std::string_view> payload = nextRecord();
    for (; payload && _version >= 4 && payload->starts_with(beginRecord(Record::asset));
         payload = nextRecord()) {
        takeKind(*payload);
        const std::string name(takeText(*payload));
        _assetChecksums[name] = takeBytes<std::uint64_t>(*payload);
        constexpr std::size_t mostAssets = 10'000;
        if (_assetChecksums.size() > mostAssets) throw InputError("it names too many assets");
    }
    if (!payload) return std::nullopt;
    const Record kind = takeKind(*payload);
    const Fingerprint& fingerprint = _fingerprints.decode(*payload, _version);
    if (kind == Record::end) {
        _last = fingerprint;
        _last->isOfTick = false;
        return std::nullopt;
    }
    if (kind != Record::tick) throw InputError("a record is of an unknown kind");
    _previous = replayformat::decodeInput(*payload, _previous);
    if (!payload->empty()) throw InputError("a tick is too long");
    return Tick{_previous, fingerprint};
}

} // namespace pop

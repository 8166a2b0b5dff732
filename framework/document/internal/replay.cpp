#include "framework/document/internal/replay.h"

#include "framework/base/internal/bytes.h"
#include "framework/base/internal/files.h"
#include "framework/document/internal/replayformat.h"

#include <fmt/core.h>

namespace pop {

using replayformat::Record;

namespace {

constexpr std::size_t mostReplayMegabytes = 1024; // about a week of play

std::string beginRecord(Record kind) {
    return {static_cast<char>(kind)};
}

Record takeKind(std::string_view& payload) {
    return static_cast<Record>(takeBytes<std::uint8_t>(payload));
}

} // namespace

ReplayWriter::ReplayWriter(const std::string& path, const std::string& gameName,
                           const Launch& launch)
    : _path(path), _file(path, std::ios::binary) {
    std::string heading(replayformat::magic);
    putBytes(heading, replayformat::version);
    if (!(_file << heading)) failFile("write", _path);
    std::string start = beginRecord(Record::start);
    putText(start, gameName);
    replayformat::encodeLaunch(start, launch);
    append(start);
}

void ReplayWriter::append(std::string_view payload) {
    if (!(_file << replayformat::frame(payload)).flush()) failFile("write", _path);
}

void ReplayWriter::addTick(const Input& input, std::uint64_t hashBefore) {
    std::string payload = beginRecord(Record::tick);
    putBytes(payload, hashBefore);
    replayformat::encodeInput(payload, input, _previous);
    append(payload);
    _previous = input;
}

void ReplayWriter::finish(std::uint64_t finalHash) {
    std::string payload = beginRecord(Record::end);
    putBytes(payload, finalHash);
    append(payload);
}

ReplayReader::ReplayReader(std::string bytes, const std::string& name) : _bytes(std::move(bytes)) {
    std::string_view rest = _bytes;
    if (!rest.starts_with(replayformat::magic) || rest.size() < replayformat::magic.size() + 4)
        throw InputError(name + " is not a Popkit replay. Make one with --record.");
    rest.remove_prefix(replayformat::magic.size());
    if (const auto version = takeBytes<std::uint32_t>(rest); version != replayformat::version)
        throw InputError(
            fmt::format("{} is a version {} replay, and this program reads version {}. "
                        "It is damaged, or needs a newer Popkit.",
                        name, version, replayformat::version));
    _offset = _bytes.size() - rest.size();
    try {
        check();
    } catch (const InputError& error) {
        throw InputError(
            fmt::format("{} is damaged near byte {}: {}.", name, _offset, error.what()));
    }
}

ReplayReader ReplayReader::fromFile(const std::string& path) {
    return {readFile(path, mostReplayMegabytes), path};
}

void ReplayReader::check() {
    std::string_view start = nextRecord().value_or("");
    if (takeKind(start) != Record::start) throw InputError("it has no start");
    _gameName = takeText(start);
    _launch = replayformat::decodeLaunch(start);
    const std::size_t firstTick = _offset;
    while (next()) ++_tickCount;
    if (_finalHash && _offset != _bytes.size()) throw InputError("there is more after its end");
    _offset = firstTick;
    _previous = {};
}

std::optional<std::string_view> ReplayReader::nextRecord() {
    std::string_view rest = std::string_view(_bytes).substr(_offset);
    const std::optional<std::string_view> payload = replayformat::unframe(rest);
    if (payload) _offset = _bytes.size() - rest.size();
    return payload;
}

std::optional<ReplayReader::Tick> ReplayReader::next() {
    std::optional<std::string_view> payload = nextRecord();
    if (!payload) return std::nullopt;
    const Record kind = takeKind(*payload);
    const auto hash = takeBytes<std::uint64_t>(*payload);
    if (kind == Record::end) {
        _finalHash = hash;
        return std::nullopt;
    }
    if (kind != Record::tick) throw InputError("a record is of an unknown kind");
    _previous = replayformat::decodeInput(*payload, _previous);
    if (!payload->empty()) throw InputError("a tick is too long");
    return Tick{_previous, hash};
}

} // namespace pop

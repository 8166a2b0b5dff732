#include "framework/document/internal/replays/replayformat.h"

#include "framework/base/internal/bytes.h"

namespace pop::replayformat {

namespace {

/// The bits of a tick's first byte say which parts follow.
enum Part : std::uint8_t {
    commands = 1,
    keys = 2,
    pointer = 4,
    motion = 8,
    wheel = 16,
    sticks = 32,
    timeless = 64,
    typed = 128
};
constexpr std::uint8_t viewLeftToGame = 255;
constexpr std::int32_t farthestPixel = 1 << 24;

void expect(bool sound) {
    if (!sound) throw InputError("a value is out of range");
}

void putPoint(std::string& bytes, CPoint point) {
    putBytes<std::int32_t>(bytes, point.x);
    putBytes<std::int32_t>(bytes, point.y);
}

CPoint takePoint(std::string_view& bytes) {
    const CPoint point{takeBytes<std::int32_t>(bytes), takeBytes<std::int32_t>(bytes)};
    for (const int part : {point.x, point.y}) expect(part > -farthestPixel && part < farthestPixel);
    return point;
}

Real takeReal(std::string_view& bytes) {
    const Real value = takeFloat(bytes);
    expect(std::isfinite(value));
    return value;
}

void putPair(std::string& bytes, const cVector2& pair) {
    putFloat(bytes, pair.x());
    putFloat(bytes, pair.y());
}

cVector2 takePair(std::string_view& bytes) {
    return {takeReal(bytes), takeReal(bytes)};
}

} // namespace

void encodeLaunch(std::string& bytes, const Launch& launch) {
    putText(bytes, launch.name);
    putBytes(bytes, launch.seed);
    putPoint(bytes, launch.size);
    putBytes(bytes, launch.view ? static_cast<std::uint8_t>(*launch.view) : viewLeftToGame);
    putBytes<std::uint8_t>(bytes, launch.started);
    putText(bytes, launch.save);
    putBytes(bytes, static_cast<std::uint32_t>(launch.stored.size()));
    for (const auto& [name, value] : launch.stored) {
        putText(bytes, name);
        putBytes<std::int32_t>(bytes, value);
    }
    putBytes(bytes, static_cast<std::uint8_t>(launch.rules));
    putBytes(bytes, static_cast<std::uint32_t>(launch.storedTexts.size()));
    for (const auto& [name, text] : launch.storedTexts) {
        putText(bytes, name);
        putText(bytes, text);
    }
}

Launch decodeLaunch(std::string_view& bytes, std::uint32_t version) {
    Launch launch;
    launch.name = takeText(bytes);
    launch.seed = takeBytes<std::uint32_t>(bytes);
    launch.size = takePoint(bytes);
    if (const auto view = takeBytes<std::uint8_t>(bytes); view != viewLeftToGame) {
        expect(view <= static_cast<std::uint8_t>(ViewMode::ride));
        launch.view = static_cast<ViewMode>(view);
    }
    launch.started = takeBytes<std::uint8_t>(bytes) != 0;
    launch.save = takeText(bytes);
    for (auto left = takeBytes<std::uint32_t>(bytes); left > 0; --left) {
        const std::string name(takeText(bytes));
        launch.stored[name] = takeBytes<std::int32_t>(bytes);
    }
    launch.rules = version >= 3 ? takeBytes<std::uint8_t>(bytes) : static_cast<int>(version);
    expect(launch.rules >= 1 && launch.rules <= CArchive::LATESTVERSION);
    for (auto left = version >= 4 ? takeBytes<std::uint32_t>(bytes) : 0; left > 0; --left) {
        const std::string name(takeText(bytes));
        launch.storedTexts[name] = takeText(bytes);
    }
    return launch;
}

void encodeInput(std::string& bytes, const Input& input, const Input& previous) {
    const int parts = (input.commands.empty() ? 0 : commands) | (input.keys.empty() ? 0 : keys) |
                      (input.pointer == previous.pointer ? 0 : pointer) |
                      (input.mouseDelta.isZero() ? 0 : motion) | (input.wheel == 0 ? 0 : wheel) |
                      (input.sticks == previous.sticks ? 0 : sticks) |
                      (input.timeless ? timeless : 0) | (input.text.empty() ? 0 : typed);
    putBytes(bytes, static_cast<std::uint8_t>(parts));
    if (parts & commands) putBytes(bytes, static_cast<std::uint32_t>(input.commands.size()));
    for (const Command& command : input.commands) {
        putBytes(bytes, static_cast<std::uint8_t>(command.kind));
        putPoint(bytes, {command.first, command.second});
        putText(bytes, command.data);
    }
    if (parts & keys) putBytes(bytes, static_cast<std::uint32_t>(input.keys.size()));
    for (const KeyEvent& event : input.keys) {
        putBytes(bytes, event.code);
        putBytes<std::uint8_t>(bytes, event.down);
    }
    if (parts & pointer) putPoint(bytes, input.pointer);
    if (parts & motion) putPair(bytes, input.mouseDelta);
    if (parts & wheel) putFloat(bytes, input.wheel);
    if (parts & sticks)
        for (const cVector2& stick : input.sticks) putPair(bytes, stick);
    if (parts & typed) putText(bytes, input.text);
}

Input decodeInput(std::string_view& bytes, const Input& previous) {
    const auto parts = takeBytes<std::uint8_t>(bytes);
    Input input;
    input.timeless = parts & timeless;
    // The lists grow as they are read, so a count that is a lie allocates nothing.
    for (auto left = parts & commands ? takeBytes<std::uint32_t>(bytes) : 0; left > 0; --left) {
        const auto kind = static_cast<Command::Kind>(takeBytes<std::uint8_t>(bytes));
        expect(kind <= Command::lastKind);
        const CPoint arguments = takePoint(bytes);
        input.commands.push_back({kind, arguments.x, arguments.y, std::string(takeText(bytes))});
    }
    for (auto left = parts & keys ? takeBytes<std::uint32_t>(bytes) : 0; left > 0; --left)
        input.keys.push_back({takeBytes<std::uint8_t>(bytes), takeBytes<std::uint8_t>(bytes) != 0});
    input.pointer = parts & pointer ? takePoint(bytes) : previous.pointer;
    if (parts & motion) input.mouseDelta = takePair(bytes);
    if (parts & wheel) input.wheel = takeReal(bytes);
    input.sticks = previous.sticks;
    if (parts & sticks)
        for (cVector2& stick : input.sticks) stick = takePair(bytes);
    if (parts & typed) input.text = takeText(bytes);
    return input;
}

} // namespace pop::replayformat

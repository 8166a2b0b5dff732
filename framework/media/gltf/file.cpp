// The container, URIs and buffers. Accessors are in file_accessors.cpp.
#include "framework/media/gltf/file.h"

#include "framework/assets/internal/finder.h"
#include "framework/base/internal/base64.h"
#include "framework/base/internal/bytes.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/limits.h"
#include "framework/base/internal/typedtext.h"

#include <charconv>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace pop::gltf {

namespace {

/// Turns %20 into a space, and so on. A % with no two hexadecimal digits after it is kept.
std::string decodePercents(std::string_view text) {
    std::string plain;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char* digits = text.data() + index + 1;
        unsigned code = 0;
        const bool isEscape = text[index] == '%' && index + 2 < text.size() &&
                              std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2;
        plain += isEscape ? static_cast<char>(code) : text[index];
        if (isEscape) index += 2;
    }
    return plain;
}

/// After its heading, a .glb file has a chunk of JSON and then perhaps a binary one.
std::string_view takeChunk(std::string_view& bytes, std::string_view wantedType) {
    constexpr std::size_t headingBytes = 8;
    if (bytes.size() < headingBytes) return {};
    const auto length = takeBytes<std::uint32_t>(bytes);
    const std::string_view type = takeSpan(bytes, 4);
    if (length > bytes.size()) throw InputError("it is cut short");
    const std::string_view chunk = takeSpan(bytes, length);
    takeSpan(bytes, std::min<std::size_t>((4 - length % 4) % 4, bytes.size()));
    return type == wantedType ? chunk : std::string_view();
}

} // namespace

File::File(std::string bytes, std::filesystem::path folder)
    : _bytes(std::move(bytes)), _folder(std::move(folder)), _bytesRead(_bytes.size()) {
    std::string_view text = _bytes;
    if (text.starts_with("glTF")) {
        std::string_view rest = text;
        takeSpan(rest, 12); // the signature, the version and the length
        text = takeChunk(rest, "JSON");
        _binaryChunk = takeChunk(rest, std::string_view("BIN\0", 4));
    }
    try {
        _json = std::make_unique<nlohmann::json>(nlohmann::json::parse(text));
    } catch (const nlohmann::json::parse_error& error) {
        throw InputError(fmt::format("its JSON is damaged, at byte {}", error.byte));
    } catch (const nlohmann::json::out_of_range&) {
        throw InputError("its JSON has a number that is too large");
    }
}

File::~File() = default;

std::string File::bytesAt(const Field& uri, std::size_t mostMegabytes) const {
    const std::string text = uri.text();
    if (text.starts_with("data:")) {
        const std::size_t comma = text.find(',');
        if (comma == std::string::npos) uri.refuse("has no comma before its data");
        const std::string_view data = std::string_view(text).substr(comma + 1);
        if (!text.substr(0, comma).ends_with(";base64")) return decodePercents(data);
        DecodedBase64 decoded = decodeBase64(data);
        if (decoded.faultAt) uri.refuse("has damaged base64 data");
        return std::move(decoded.bytes);
    }
    // Some programs do not escape the name, so it is tried as it is written too.
    for (const std::string& name : {decodePercents(text), text}) {
        std::error_code ignored;
        try {
            const std::filesystem::path path = followIgnoringCase(_folder, name);
            if (std::filesystem::is_regular_file(path, ignored))
                return readFile(path.string(), mostMegabytes);
        } catch (const std::filesystem::filesystem_error&) {
            continue; // On Windows, a name that is not UTF-8 cannot even be looked for.
        }
    }
    throw InputError(fmt::format("the file {} is not beside it", inQuotes(decodePercents(text))));
}

std::string_view File::buffer(std::size_t index) {
    if (const auto found = _buffers.find(index); found != _buffers.end()) return found->second;
    const Field uri = (*this)["buffers"].at(index)["uri"];
    if (!uri && index == 0 && !_binaryChunk.empty()) return _binaryChunk;
    if (!uri) uri.refuse("is missing");
    const std::string& bytes = _buffers[index] = bytesAt(uri, limits::modelMegabytes);
    _bytesRead += bytes.size();
    reserveMemory(bytes.size());
    return bytes;
}

std::string_view File::view(const Field& index) {
    const Field view = index.lookUp((*this)["bufferViews"]);
    const std::string_view whole = buffer(view["buffer"].indexInto((*this)["buffers"]));
    const std::size_t offset = view["byteOffset"].whole(0);
    const std::size_t length = view["byteLength"].whole();
    if (offset > whole.size() || length > whole.size() - offset)
        view.refuse("runs past the end of its buffer");
    return whole.substr(offset, length);
}

void File::reserveMemory(std::uint64_t bytes) {
    const std::uint64_t megabytes =
        std::min<std::uint64_t>(256 + (200 * _bytesRead >> 20U), limits::unpackedModelMegabytes);
    _bytesReserved += bytes;
    if (_bytesReserved > megabytes << 20U)
        throw InputError(fmt::format("it asks for over {} MB of memory", megabytes));
}

} // namespace pop::gltf

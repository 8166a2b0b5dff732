// The ways in which Tiled stores a layer's tiles: CSV, or base64 that may be compressed.
#include "framework/levels/internal/reading/tiledata.h"

#include "framework/base/internal/base64.h"
#include "framework/base/internal/bytes.h"
#include "framework/base/internal/typedtext.h"

#include <algorithm>
#include <charconv>
#include <fmt/format.h>
#include <zlib.h>

namespace pop {

namespace {

constexpr std::string_view blanks = " \t\r\n";

[[noreturn]] void refuseAt(const Element& holder, std::size_t offset, const std::string& sentence) {
    const std::string_view before = std::string_view(holder.content).substr(0, offset);
    const auto lines = static_cast<int>(std::count(before.begin(), before.end(), '\n'));
    Element{.tag = "", .file = holder.file, .line = holder.line + lines}.refuse(sentence);
}

/// It stops once it has more than `count`.
std::vector<Tile> tilesOfCsv(const Element& holder, std::size_t count) {
    constexpr std::string_view separators = ", \t\r\n";
    const std::string& text = holder.content;
    std::vector<Tile> tiles;
    for (std::size_t start = text.find_first_not_of(separators);
         start != std::string::npos && tiles.size() <= count;) {
        const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
        const auto read =
            std::from_chars(text.data() + start, text.data() + end, tiles.emplace_back());
        if (read.ec != std::errc() || read.ptr != text.data() + end)
            refuseAt(holder, start,
                     inQuotes(text.substr(start, end - start)) + " is not a tile's number.");
        start = text.find_first_not_of(separators, end);
    }
    return tiles;
}

/// It never makes more than `size` bytes, however many the data would give.
std::string inflated(const Element& holder, std::string packed, std::size_t size) {
    constexpr int zlibOrGzip = 32;
    std::string bytes(size, '\0');
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    int status = inflateInit2(&stream, MAX_WBITS + zlibOrGzip);
    if (status == Z_OK) status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status != Z_STREAM_END && stream.avail_out > 0)
        holder.refuse("the layer's compressed data is damaged.");
    bytes.resize(size - stream.avail_out);
    return bytes;
}

std::vector<Tile> tilesOfBase64(const Element& data, const Element& holder, std::size_t count) {
    const std::string compression = data.text("compression");
    if (!compression.empty() && compression != "zlib" && compression != "gzip")
        data.refuse(fmt::format("the layer is compressed with {}, which Popkit does not read. In "
                                "Tiled's Map Properties, choose another Tile Layer Format.",
                                inQuotes(compression)));
    auto [bytes, faultAt] = decodeBase64(holder.content);
    if (faultAt) refuseAt(holder, *faultAt, "the layer's base64 data is damaged.");
    if (!compression.empty())
        bytes = inflated(holder, std::move(bytes), (count + 1) * sizeof(Tile));
    std::vector<Tile> tiles;
    tiles.reserve(bytes.size() / sizeof(Tile));
    for (std::string_view rest = bytes; rest.size() >= sizeof(Tile);)
        tiles.push_back(takeBytes<Tile>(rest));
    return tiles;
}

} // namespace

std::vector<Tile> decodeTiles(const Element& data, const Element& holder, std::size_t count) {
    const std::string encoding = data.text("encoding");
    if (!encoding.empty() && encoding != "csv" && encoding != "base64")
        data.refuse("the layer's encoding is " + inQuotes(encoding) +
                    ". It must be csv or base64.");
    std::vector<Tile> tiles =
        encoding == "base64" ? tilesOfBase64(data, holder, count) : tilesOfCsv(holder, count);
    if (tiles.size() != count)
        holder.refuse(fmt::format("the layer's size calls for {} tiles, but it has {}.", count,
                                  tiles.size() > count ? "more" : std::to_string(tiles.size())));
    return tiles;
}

} // namespace pop

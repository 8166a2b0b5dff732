// Pictures as cameras and converters write them.
#include "tests/support/support.h"

#include "framework/media/imagefile.h"

#include <zlib.h>

namespace {

std::string bigEndian(std::uint32_t value, int size) {
    std::string bytes;
    while (size-- > 0) bytes += static_cast<char>(value >> (8U * size));
    return bytes;
}

std::string pngChunk(const std::string& type, const std::string& body) {
    const std::string whole = type + body;
    return bigEndian(body.size(), 4) + whole +
           bigEndian(crc32(0, reinterpret_cast<const Bytef*>(whole.data()), whole.size()), 4);
}

/// One row of three grey pixels. Those whose level is `clearLevel` are clear.
std::string greyPng(int bits, const std::string& row, int clearLevel) {
    const std::string filtered = '\0' + row;
    uLongf size = compressBound(filtered.size());
    std::string packed(size, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size,
             reinterpret_cast<const Bytef*>(filtered.data()), filtered.size());
    packed.resize(size);
    return "\x89PNG\r\n\x1A\n" +
           pngChunk("IHDR",
                    bigEndian(3, 4) + bigEndian(1, 4) + bigEndian(bits, 1) + bigEndian(0, 4)) +
           pngChunk("tRNS", bigEndian(clearLevel, 2)) + pngChunk("IDAT", packed) +
           pngChunk("IEND", "");
}

std::string jpegSegment(char marker, const std::string& body) {
    return std::string{'\xFF', marker} + bigEndian(body.size() + 2, 2) + body;
}

/// Exif data with only an orientation. Cameras differ in the order of their bytes.
std::string exifSegment(int orientation, bool isBigEndian) {
    std::string body("Exif\0\0", 6);
    body += isBigEndian ? "MM" : "II";
    const std::initializer_list<std::pair<int, int>> numbersAndSizes = {
        {42, 2}, {8, 4}, {1, 2}, {0x112, 2}, {3, 2}, {1, 4}, {orientation, 2}, {0, 2}, {0, 4}};
    for (const auto& [number, size] : numbersAndSizes) {
        const std::string bytes = bigEndian(number, size);
        body += isBigEndian ? bytes : std::string(bytes.rbegin(), bytes.rend());
    }
    return jpegSegment('\xE1', body);
}

/// The letters of its blocks of 8 by 8 pixels, row by row. A is the darkest, and F the lightest.
std::string blocksOf(const pop::Image& image) {
    std::string blocks;
    for (int y = 4; y < image.height; y += 8) {
        if (!blocks.empty()) blocks += '/';
        for (int x = 4; x < image.width; x += 8)
            blocks += static_cast<char>(
                'A' + (image.rgba[std::size_t{4} * (y * image.width + x)] + 25) / 50);
    }
    return blocks;
}

/// blocks.jpg is stored as ABC/DEF. This gives it the segments, and reads it.
std::string blocksWith(const std::string& segments) {
    const test::Scratch scratch;
    scratch.write("photo.jpg", test::sourceFile("tests/assets/blocks.jpg").insert(2, segments));
    return blocksOf(pop::readImage(scratch.path("photo.jpg")));
}

} // namespace

POP_TEST(Photographs, eachExifOrientationIsTurnedUpright) {
    const std::array upright = {"ABC/DEF",  "CBA/FED",  "FED/CBA",  "DEF/ABC",
                                "AD/BE/CF", "DA/EB/FC", "FC/EB/DA", "CF/BE/AD"};
    for (int orientation = 1; orientation <= 8; ++orientation)
        for (const bool isBigEndian : {false, true})
            CHECK_EQUAL(upright.at(orientation - 1),
                        blocksWith(exifSegment(orientation, isBigEndian)));
}

POP_TEST(Photographs, theOrientationIsFoundAfterOtherSegments) {
    const std::string others = jpegSegment('\xE1', "XMP, as an editor writes it") +
                               jpegSegment('\xE2', std::string(60000, 'p'));
    CHECK_EQUAL("DA/EB/FC", blocksWith(others + exifSegment(6, true)));
}

POP_TEST(Photographs, missingOrDamagedExifDataLeavesThePictureAsItIs) {
    const std::string cutShort = jpegSegment('\xE1', exifSegment(6, true).substr(4, 20));
    for (const std::string& segments :
         {std::string(), exifSegment(0, true), exifSegment(9, false), cutShort})
        CHECK_EQUAL("ABC/DEF", blocksWith(segments));
}

POP_TEST(Pictures, aGreyPngWithAClearLevelIsGreyAndClearAtEachDepth) {
    const std::vector<std::uint8_t> expected = {85,  85, 85,  255, 170, 170,
                                                170, 0,  255, 255, 255, 255};
    for (const std::string& file :
         {greyPng(2, bigEndian(0b01'10'11'00, 1), 2), greyPng(4, "\x5A\xF0", 10),
          greyPng(8, "\x55\xAA\xFF", 170), greyPng(16, "\x55\x55\xAA\xAA\xFF\xFF", 0xAAAA)})
        CHECK(pop::decodeImage(file, "grey.png").rgba == expected);
}

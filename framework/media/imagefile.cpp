#include "framework/media/imagefile.h"

#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/limits.h"
#include "framework/math/internal/clibrary.h"
#include "framework/media/allocationcap.h"
#include "framework/media/orientation.h"

#include <SDL_image.h>
#include <algorithm>
#include <fmt/format.h>
#include <memory>

namespace {

using Surface = std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)>;

Surface decodeSurface(std::string_view bytes, const std::string& name) {
    // A blank PNG is about a thousandth of its pixels' size, or eight times less with a bit for
    // each.
    constexpr std::size_t bestCompression = 8500;
    constexpr std::size_t largest =
        std::size_t{4} * pop::limits::pixelsASide * (pop::limits::pixelsASide + 1);
    const pop::AllocationCap cap(std::clamp(bestCompression * bytes.size(), largest / 16, largest));
    const std::string extension = name.substr(name.rfind('.') + 1); // a TGA file has no signature
    Surface decoded(
        IMG_LoadTyped_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1,
                         extension.c_str()),
        SDL_FreeSurface);
    if (decoded ? std::max(decoded->w, decoded->h) > pop::limits::pixelsASide : cap.wasReached())
        throw pop::InputError(fmt::format(
            "cannot use {}: it is over {} pixels a side, or claims more pixels than it holds", name,
            pop::limits::pixelsASide));
    return decoded;
}

/// With libpng, SDL_image gives a grey PNG that has a clear colour as two bytes a pixel, for grey
/// and alpha, but labels them as 16-bit colour. No other PNG has two bytes a pixel.
bool isMislabelledGrey(std::string_view bytes, const SDL_Surface& surface) {
    return bytes.starts_with("\x89PNG") && surface.format->BytesPerPixel == 2;
}

pop::Image imageOfGreyAndAlpha(const SDL_Surface& surface) {
    pop::Image image{surface.w, surface.h, {}};
    const auto* row = static_cast<const std::uint8_t*>(surface.pixels);
    for (int y = 0; y < image.height; ++y, row += surface.pitch)
        for (const std::uint8_t* pixel = row; pixel != row + std::ptrdiff_t{2} * image.width;
             pixel += 2)
            image.rgba.insert(image.rgba.end(), {pixel[0], pixel[0], pixel[0], pixel[1]});
    return image;
}

} // namespace

pop::Image pop::readImage(const std::string& path) {
    const std::string bytes = readFile(path, limits::imageMegabytes);
    return upright(decodeImage(bytes, path), bytes);
}

pop::Image pop::decodeImage(std::string_view bytes, const std::string& name) {
    const CLibraryWatch unwatched(false);
    const Surface decoded = decodeSurface(bytes, name);
    if (decoded && isMislabelledGrey(bytes, *decoded)) return imageOfGreyAndAlpha(*decoded);
    const Surface surface(
        decoded ? SDL_ConvertSurfaceFormat(decoded.get(), SDL_PIXELFORMAT_RGBA32, 0) : nullptr,
        SDL_FreeSurface);
    if (!surface || surface->w == 0 || surface->h == 0)
        throw InputError("cannot read " + name + ": " + SDL_GetError());
    Image image{surface->w, surface->h, {}};
    const auto* row = static_cast<const std::uint8_t*>(surface->pixels);
    for (int y = 0; y < image.height; ++y, row += surface->pitch)
        image.rgba.insert(image.rgba.end(), row, row + std::ptrdiff_t{4} * image.width);
    return image;
}

std::string pop::encodePng(const Image& image) {
    const Surface surface(SDL_CreateRGBSurfaceWithFormatFrom(
                              const_cast<std::uint8_t*>(image.rgba.data()), image.width,
                              image.height, 32, 4 * image.width, SDL_PIXELFORMAT_RGBA32),
                          SDL_FreeSurface);
    // Even pixels that do not compress at all fit in this much.
    std::string bytes(image.rgba.size() + image.rgba.size() / 8 + image.height + 4096, '\0');
    const std::unique_ptr<SDL_RWops, int (*)(SDL_RWops*)> stream(
        SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size())), SDL_RWclose);
    if (!surface || !stream || IMG_SavePNG_RW(surface.get(), stream.get(), 0) != 0)
        throw Error(std::string("cannot encode a picture: ") + SDL_GetError());
    bytes.resize(SDL_RWtell(stream.get()));
    return bytes;
}

void pop::writePng(const Image& image, const std::string& path) {
    writeFile(path, encodePng(image));
}

#include "framework/assets/internal/image.h"

#include "framework/base/error.h"
#include "framework/base/internal/files.h"

#include <SDL_image.h>
#include <memory>

void pop::writePng(const Image& image, const std::string& path) {
    const std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> surface(
        SDL_CreateRGBSurfaceWithFormatFrom(const_cast<std::uint8_t*>(image.rgba.data()),
                                           image.width, image.height, 32, 4 * image.width,
                                           SDL_PIXELFORMAT_RGBA32),
        SDL_FreeSurface);
    // The encoder writes to memory, so that a failure leaves any older file whole. Even pixels
    // that do not compress at all fit in this much.
    std::string bytes(image.rgba.size() + image.rgba.size() / 8 + image.height + 4096, '\0');
    const std::unique_ptr<SDL_RWops, int (*)(SDL_RWops*)> stream(
        SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size())), SDL_RWclose);
    if (!surface || !stream || IMG_SavePNG_RW(surface.get(), stream.get(), 0) != 0)
        throw Error("cannot encode " + path + ": " + SDL_GetError());
    bytes.resize(SDL_RWtell(stream.get()));
    writeFile(path, bytes);
}

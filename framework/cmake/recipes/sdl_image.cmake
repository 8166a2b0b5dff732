# These formats need no other library.
popkit_need_sdl()
file(GLOB files "${source}/IMG*.c")
add_library(sdl_image STATIC ${files})
target_include_directories(sdl_image PUBLIC "${source}")
target_compile_definitions(sdl_image PRIVATE USE_STBIMAGE SDL_IMAGE_USE_COMMON_BACKEND
    SDL_IMAGE_SAVE_JPG=0 LOAD_BMP LOAD_GIF LOAD_JPG LOAD_PCX LOAD_PNG LOAD_PNM LOAD_SVG LOAD_TGA)
target_link_libraries(sdl_image PUBLIC PopkitLib::sdl)

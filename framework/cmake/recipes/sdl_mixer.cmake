# These formats need no other library.
popkit_need_sdl()
file(GLOB files "${source}/src/*.c" "${source}/src/codecs/*.c")
add_library(sdl_mixer STATIC ${files})
target_include_directories(sdl_mixer PUBLIC "${source}/include" PRIVATE "${source}/src" "${source}/src/codecs")
target_compile_definitions(sdl_mixer PRIVATE MUSIC_WAV MUSIC_OGG OGG_USE_STB MUSIC_MP3_DRMP3 MUSIC_FLAC_DRFLAC)
target_link_libraries(sdl_mixer PUBLIC PopkitLib::sdl)

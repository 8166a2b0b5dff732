# Only shaping, outlines and metrics, for OpenType fonts. It needs no other library.
add_library(harfbuzz STATIC "${source}/src/harfbuzz.cc")
target_include_directories(harfbuzz PUBLIC "${source}/src")
set(left_out MT AAT LEGACY BUFFER_SERIALIZE BUFFER_MESSAGE BUFFER_VERIFY MATH META NAME COLOR BITMAP
    HINTING VERTICAL OT_FONT_GLYPH_NAMES SUBSET_LAYOUT SETLOCALE)
list(TRANSFORM left_out PREPEND HB_NO_)
target_compile_definitions(harfbuzz PRIVATE ${left_out})
if(NOT WIN32 AND NOT EMSCRIPTEN)
    target_compile_definitions(harfbuzz PRIVATE HAVE_MMAP HAVE_SYS_MMAN_H HAVE_UNISTD_H)
endif()
target_compile_options(harfbuzz PRIVATE -fno-rtti $<$<PLATFORM_ID:Windows>:-Wa,-mbig-obj>)

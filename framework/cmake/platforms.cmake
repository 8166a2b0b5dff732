# What every program that contains the simulation needs, on each platform.

# The linker sends the C library's inexact functions through clibrary.cpp, which lists them.
# Apple's linker cannot.
if(NOT APPLE)
    set(watcher "${CMAKE_CURRENT_SOURCE_DIR}/math/internal/clibrary.cpp")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${watcher}")
    file(STRINGS "${watcher}" wraps REGEX "^POP_WATCH")
    list(TRANSFORM wraps REPLACE "^[^(]+\\(([a-z0-9]+).*" "--wrap=\\1,--wrap=\\1f")
    list(JOIN wraps "," wraps)
    target_link_options(popkit_simulation PUBLIC "-Wl,--wrap=rand,${wraps}")
endif()

if(WIN32)
    # <windows.h> must not follow the book's names, or lend its macros to other files.
    file(GLOB windows_sources base/internal/system/windows*.cpp)
    set_source_files_properties(${windows_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        target_link_options(popkit_simulation PUBLIC -Wl,--wrap=mbrtowc) # windows_paths.cpp says why
    endif()
    # The manifest makes every path and argument UTF-8.
    enable_language(RC)
    file(CONFIGURE OUTPUT "${generated}/src/manifest.rc" CONTENT
        "1 24 \"${CMAKE_CURRENT_LIST_DIR}/windows.manifest\"\n")
    target_sources(popkit_simulation PRIVATE "${generated}/src/manifest.rc")
    target_compile_options(popkit_simulation PUBLIC $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wa,-mbig-obj>)
    # The stack is as large as Linux gives, and the compiler's own libraries need no DLL.
    target_link_options(popkit_simulation PUBLIC -Wl,--stack,8388608
        $<$<STREQUAL:${POPKIT_LIBRARIES},source>:-static>)
elseif(EMSCRIPTEN)
    # A program is for node, with the machine's real files, unless popkit_pack links it as a page.
    set(web "${CMAKE_CURRENT_SOURCE_DIR}/web")
    set(for_node -O1 -sNODERAWFS -sEXIT_RUNTIME -sWASM_ASYNC_COMPILATION=0 "--pre-js=${web}/node.js")
    set(for_page -Os -sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=startProgram -sFORCE_FILESYSTEM
        -sEXPORTED_RUNTIME_METHODS=FS,callMain)
    target_compile_options(popkit_simulation PUBLIC -fwasm-exceptions)
    target_link_options(popkit_simulation PUBLIC -fwasm-exceptions --bind -sALLOW_MEMORY_GROWTH
        -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
        -sEXPORTED_FUNCTIONS=_main,_malloc,_free
        "--js-library=${web}/sdlneeds.js"
        "$<$<BOOL:$<TARGET_PROPERTY:POPKIT_PAGE>>:${for_page}>"
        "$<$<NOT:$<BOOL:$<TARGET_PROPERTY:POPKIT_PAGE>>>:${for_node}>")
endif()

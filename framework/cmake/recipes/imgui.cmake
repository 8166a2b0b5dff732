popkit_need_sdl()
file(GLOB files "${source}/imgui*.cpp")
add_library(imgui STATIC ${files} "${source}/backends/imgui_impl_sdl.cpp"
    "${source}/backends/imgui_impl_opengl3.cpp")
target_include_directories(imgui PUBLIC "${source}" "${source}/backends")
target_compile_definitions(imgui PUBLIC IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_METRICS_WINDOW
    $<$<BOOL:${EMSCRIPTEN}>:IMGUI_IMPL_OPENGL_ES3>)
target_link_libraries(imgui PUBLIC PopkitLib::sdl ${CMAKE_DL_LIBS} $<$<PLATFORM_ID:Windows>:imm32>)

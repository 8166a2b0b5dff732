# These are only headers, and only Popkit's sources include them, so its users need none.
popkit_need(cli11 PACKAGE CLI11 TARGET CLI11::CLI11 MODULE CLI11 HEADER CLI/CLI.hpp HEADERS_IN include)
popkit_need(json PACKAGE nlohmann_json TARGET nlohmann_json::nlohmann_json MODULE nlohmann_json
    HEADER nlohmann/json.hpp HEADERS_IN single_include)
popkit_need(stb HEADER stb_truetype.h SUFFIXES stb HEADERS_IN .)
include(cmake/generated.cmake)
set(installed_headers "${CMAKE_INSTALL_INCLUDEDIR}/popkit")
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Popkit")
set(data_folder "${CMAKE_INSTALL_DATADIR}/popkit")
set(common_headers <algorithm> <filesystem> <functional> <map> <memory> <optional> <set> <span>
    <sstream> <string> <variant> <vector> <fmt/format.h> <glm/geometric.hpp> <glm/mat4x4.hpp>)

function(popkit_use_private_headers target)
    target_include_directories(${target} SYSTEM PRIVATE "${Popkit_BINARY_DIR}/framework/generated/include")
    foreach(name cli11 json stb)
        target_include_directories(${target} SYSTEM PRIVATE
            $<TARGET_PROPERTY:PopkitLib::${name},INTERFACE_INCLUDE_DIRECTORIES>)
    endforeach()
endfunction()

# popkit_library(NAME KIND SOURCES ... [PRECOMPILE ...]) adds one of the framework's libraries.
function(popkit_library target kind)
    cmake_parse_arguments(PARSE_ARGV 2 its "" "" "SOURCES;PRECOMPILE")
    add_library(${target} ${kind} ${its_SOURCES})
    popkit_own_target(${target} ${its_PRECOMPILE})
    target_link_libraries(${target} PRIVATE PopkitLib::fmt)
    popkit_use_private_headers(${target})
    if(POPKIT_COVERAGE)
        target_compile_options(${target} PRIVATE --coverage)
        target_compile_definitions(${target} PRIVATE POPKIT_COVERAGE)
        target_link_options(${target} PUBLIC --coverage)
    endif()
endfunction()

# The simulation touches no clock, device or window. Its objects are all linked into a program,
# since an archive would drop the classes that only register themselves.
popkit_sources_in(sources base math input graphics assets core sprites forces critters levels game avatar
    ../listeners document)
popkit_library(popkit_simulation OBJECT SOURCES ${sources})
target_include_directories(popkit_simulation PUBLIC
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>" "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/framework>"
    "$<INSTALL_INTERFACE:${installed_headers}>" "$<INSTALL_INTERFACE:${installed_headers}/framework>")
target_compile_features(popkit_simulation PUBLIC cxx_std_20)
target_compile_definitions(popkit_simulation PRIVATE POPKIT_BUILT_IN=true)
# A fused multiply-add rounds differently, so it would make replays differ between machines.
target_compile_options(popkit_simulation PUBLIC -ffp-contract=off)
# Nothing reads errno after sqrt, so it can be a single instruction.
target_compile_options(popkit_simulation PRIVATE -fno-math-errno)
target_link_libraries(popkit_simulation PUBLIC PopkitLib::glm
    PRIVATE PopkitLib::backtrace PopkitLib::pugixml PopkitLib::zlib)
include(cmake/platforms.cmake)
if(POPKIT_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    target_compile_options(popkit_simulation PUBLIC ${sanitizers} -fno-omit-frame-pointer)
    target_compile_definitions(popkit_simulation PUBLIC _GLIBCXX_ASSERTIONS)
    target_link_options(popkit_simulation PUBLIC ${sanitizers})
endif()

# CMake 3.25 would take a precompiled header for one of the objects, so a twin target owns it.
if(POPKIT_PRECOMPILE)
    file(CONFIGURE OUTPUT "${generated}/src/empty.cpp" CONTENT "")
    add_library(popkit_headers OBJECT "${generated}/src/empty.cpp")
    foreach(property COMPILE_OPTIONS COMPILE_DEFINITIONS COMPILE_FEATURES INCLUDE_DIRECTORIES)
        get_target_property(values popkit_simulation ${property})
        set_target_properties(popkit_headers PROPERTIES ${property} "${values}" CXX_EXTENSIONS OFF)
    endforeach()
    target_link_libraries(popkit_headers PRIVATE PopkitLib::fmt PopkitLib::glm PopkitLib::backtrace
        PopkitLib::pugixml PopkitLib::zlib)
    target_precompile_headers(popkit_headers PRIVATE ${common_headers})
    target_precompile_headers(popkit_simulation REUSE_FROM popkit_headers)
endif()

popkit_sources_in(sources media)
popkit_library(popkit_media STATIC SOURCES ${sources} "${generated}/src/font.c")
target_link_libraries(popkit_media PRIVATE popkit_simulation PopkitLib::sdl_image PopkitLib::sdl
    PopkitLib::assimp PopkitLib::harfbuzz PopkitLib::exif)
set_source_files_properties(media/exif.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # it says why

add_library(popkit_engine INTERFACE)
target_link_libraries(popkit_engine INTERFACE
    $<TARGET_OBJECTS:$<TARGET_NAME:popkit_simulation>> popkit_simulation popkit_media)

add_library(popkit_generated OBJECT ${gl_loader} "${generated}/src/starter.c")
popkit_use_private_headers(popkit_generated)

popkit_sources_in(sources render)
popkit_library(popkit_render OBJECT SOURCES ${sources})
add_dependencies(popkit_render popkit_generated)
target_link_libraries(popkit_render PRIVATE popkit_simulation)

# What is left does little work in a frame, and optimising it fully would double its build time.
# So it is with the document's files and its JSON.
set(lightly_optimised $<$<CONFIG:Release,RelWithDebInfo>:-O1>)
set_source_files_properties(
    "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/popkit_simulation.dir/Unity/unity_document_internal_cxx.cxx"
    PROPERTIES COMPILE_OPTIONS ${lightly_optimised} SKIP_PRECOMPILE_HEADERS ON)
target_compile_options(popkit_generated PRIVATE ${lightly_optimised})
target_compile_options(popkit_media PRIVATE ${lightly_optimised})

# Grading shares the tests' results, which need no CppUnit.
popkit_sources_in(sources session platform ui mcp app course)
list(FILTER sources EXCLUDE REGEX "/grademain\\.cpp$")
popkit_library(popkit STATIC SOURCES ${sources} testing/internal/result.cpp
    $<TARGET_OBJECTS:popkit_generated> $<TARGET_OBJECTS:popkit_render> PRECOMPILE ${common_headers})
add_dependencies(popkit popkit_generated)
target_compile_options(popkit PRIVATE ${lightly_optimised})
target_link_libraries(popkit PUBLIC popkit_engine PRIVATE PopkitLib::imgui PopkitLib::sdl_mixer
    PopkitLib::sdl PopkitLib::archive Threads::Threads ${CMAKE_DL_LIBS})
target_compile_definitions(popkit PRIVATE POPKIT_VERSION="${PROJECT_VERSION}"
    POPKIT_PACKAGE_FOLDER="${package_folder}" POPKIT_DATA_FOLDER="${data_folder}")
if(PROJECT_IS_TOP_LEVEL)
    add_executable(popkit_grade EXCLUDE_FROM_ALL course/grademain.cpp)
    popkit_own_target(popkit_grade)
    target_link_libraries(popkit_grade PRIVATE popkit)
endif()

if(POPKIT_HAS_cppunit)
    popkit_sources_in(sources testing)
    list(FILTER sources EXCLUDE REGEX "/(main|result)\\.cpp$")
    popkit_library(popkit_harness STATIC SOURCES ${sources})
    target_compile_options(popkit_harness PRIVATE ${lightly_optimised})
    target_link_libraries(popkit_harness PRIVATE PopkitLib::sdl_mixer PopkitLib::sdl
        PUBLIC popkit PopkitLib::cppunit)
    popkit_library(popkit_test STATIC SOURCES testing/main.cpp)
    target_link_libraries(popkit_test PUBLIC popkit_harness)
else()
    foreach(target popkit_harness popkit_test)
        add_library(${target} INTERFACE)
        target_link_libraries(${target} INTERFACE popkit)
    endforeach()
endif()

add_library(popkit_book INTERFACE)
target_link_libraries(popkit_book INTERFACE popkit)
target_include_directories(popkit_book INTERFACE
    "$<BUILD_INTERFACE:${generated}/book>" "$<INSTALL_INTERFACE:${installed_headers}/book>")

foreach(part simulation media engine harness test book)
    set_target_properties(popkit_${part} PROPERTIES EXPORT_NAME ${part})
    add_library(Popkit::${part} ALIAS popkit_${part})
endforeach()
add_library(Popkit::popkit ALIAS popkit)

if(PROJECT_IS_TOP_LEVEL)
    include(cmake/package.cmake)
endif()

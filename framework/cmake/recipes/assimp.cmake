# Only the readers of OBJ and glTF 2, and the steps that Popkit asks for.
set(code "${source}/code")
set(made "${CMAKE_INSTALL_PREFIX}")
file(GLOB files "${code}/Common/*.cpp" "${code}/Material/*.cpp" "${code}/AssetLib/Obj/ObjFile*.cpp")
list(FILTER files EXCLUDE REGEX
    "/(Assimp|Bitmap|Compression|Exporter|SkeletonMeshBuilder|StandardShapes|Subdivision|ZipArchiveIOSystem)\\.cpp$")
foreach(step ArmaturePopulate ConvertToLHProcess PretransformVertices ProcessHelper ValidateDataStructure)
    list(APPEND files "${code}/PostProcessing/${step}.cpp")
endforeach()
add_library(assimp STATIC ${files} "${code}/AssetLib/glTF/glTFCommon.cpp"
    "${code}/AssetLib/glTF2/glTF2Importer.cpp")
set_target_properties(assimp PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 24)
# These include <windows.h>, whose macros would rename the others' methods.
set_source_files_properties("${code}/Common/DefaultIOSystem.cpp" "${code}/Common/DefaultIOStream.cpp"
    "${code}/Common/DefaultLogger.cpp" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(READ "${code}/Common/ImporterRegistry.cpp" importers)
file(READ "${code}/Common/PostStepRegistry.cpp" steps)
string(REGEX MATCHALL "ASSIMP_BUILD_NO_[A-Za-z0-9_]+" left_out "${importers} ${steps}")
list(FILTER left_out EXCLUDE REGEX "NO_(OBJ|GLTF2?|ARMATUREPOPULATE|PRETRANSFORMVERTICES|MAKELEFTHANDED|FLIPUVS|VALIDATEDS)_")
target_compile_definitions(assimp PRIVATE ${left_out} ASSIMP_BUILD_NO_EXPORT RAPIDJSON_HAS_STDSTRING=1
    RAPIDJSON_NOMEMBERITERATORCLASS)

set(GIT_COMMIT_HASH 0)
set(ASSIMP_VERSION_MAJOR 5)
set(ASSIMP_VERSION_MINOR 2)
set(ASSIMP_VERSION_PATCH 5)
configure_file("${source}/revision.h.in" "${made}/include/revision.h")
configure_file("${source}/include/assimp/config.h.in" "${made}/include/assimp/config.h")
# Debian takes this library out of its copy of the source, and packages it apart.
if(NOT EXISTS "${source}/contrib/utf8cpp")
    file(COPY /usr/include/utf8cpp/ DESTINATION "${made}/contrib/utf8cpp/source")
endif()
target_include_directories(assimp PUBLIC "${source}/include" "${made}/include"
    PRIVATE "${source}" "${code}" "${source}/contrib/rapidjson/include")
target_compile_options(assimp PRIVATE "SHELL:-include cstdint" $<$<PLATFORM_ID:Windows>:-Wa,-mbig-obj>)

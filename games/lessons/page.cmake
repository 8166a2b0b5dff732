# For the site: every lesson's game in one web page, lessons.html, which plays ?game=NAME. Each lesson
# is a whole program, so its main is renamed, and a new main picks one by the last argument.
file(GLOB lessons CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.cpp")
set(includes "")
set(choices "")
set(assets "${CMAKE_CURRENT_BINARY_DIR}/lesson-assets")
file(REMOVE_RECURSE "${assets}")
foreach(source ${lessons})
    string(REGEX MATCH "^(.*/[0-9]+_([a-z]+))\\.cpp$" match "${source}")
    set(folder "${CMAKE_MATCH_1}")
    set(name "${CMAKE_MATCH_2}")
    if(EXISTS "${folder}/main.cpp")
        set(source "${folder}/main.cpp")
    endif()
    if(EXISTS "${folder}/assets")
        file(COPY "${folder}/assets/" DESTINATION "${assets}")
    endif()
    string(APPEND includes "#define main main_${name}\n#include \"${source}\"\n#undef main\n")
    string(APPEND choices "    if (name == \"${name}\") return main_${name}(argc - 2, argv);\n")
endforeach()
file(CONFIGURE OUTPUT lessons.cpp @ONLY CONTENT [[
@includes@
int main(int argc, char** argv) {
    const std::string name = argv[argc - 1]; // The page ends the arguments with: -- NAME
@choices@
    return main_critter(1, argv);
}
]])

add_library(all_lessons OBJECT EXCLUDE_FROM_ALL "${CMAKE_CURRENT_BINARY_DIR}/lessons.cpp")
popkit_own_target(all_lessons)
target_link_libraries(all_lessons PRIVATE Popkit::popkit)
popkit_mark_as_packed(all_lessons "Popkit lessons" TRUE)
popkit_page_commands(all_lessons "Popkit lessons" "${assets}" lessons.html commands)
add_custom_target(pack_lessons ${commands} WORKING_DIRECTORY "${CMAKE_BINARY_DIR}/packed" VERBATIM)

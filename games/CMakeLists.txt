# An object library, since an archive would drop the classes that only register themselves.
popkit_sources_in(game_sources common spacewar picknpop airhockey defender3d ballworld dambuilder worms
    stub stub3d solarsystem hallway racer harbor inspect)
add_library(popkit_games OBJECT samples.cpp ${game_sources})
popkit_own_target(popkit_games <popkit.h>)
target_link_libraries(popkit_games PUBLIC Popkit::popkit)

add_executable(pop main.cpp)
popkit_own_target(pop)
target_link_libraries(pop PRIVATE popkit_games)
install(TARGETS pop)

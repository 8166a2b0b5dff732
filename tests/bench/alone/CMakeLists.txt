# For `make webbench`. It needs no test library, since the web build has none.
add_executable(popkit_swarm EXCLUDE_FROM_ALL main.cpp ../balls.cpp ../race.cpp ../swarm.cpp)
popkit_own_target(popkit_swarm)
popkit_use_private_headers(popkit_swarm)
target_link_libraries(popkit_swarm PRIVATE Popkit::popkit PopkitLib::fmt)

add_library(pugixml STATIC "${source}/src/pugixml.cpp")
target_include_directories(pugixml PUBLIC "${source}/src")
target_compile_definitions(pugixml PUBLIC PUGIXML_NO_XPATH)

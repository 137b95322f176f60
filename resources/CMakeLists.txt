file(GLOB_RECURSE boards CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} boards/*)
serpentine_library(resources_boards SOURCES ${PROJECT_BINARY_DIR}/empty.cpp LINKS Qt6::Core)
qt_add_resources(resources_boards boards PREFIX / FILES ${boards})

add_subdirectory(sharing)
add_subdirectory(files)
add_subdirectory(jobs)
add_subdirectory(theme)
add_subdirectory(art)

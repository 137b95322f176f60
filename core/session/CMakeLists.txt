serpentine_library(core_session SOURCES session.cpp LINKS core_base Boost::headers)

add_subdirectory(gems)
add_subdirectory(snake)

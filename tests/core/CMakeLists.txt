if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # Joining pictures of boards from literals sets off more of GCC 12's false alarms in std::string.
    add_compile_options(-Wno-array-bounds -Wno-stringop-overflow -Wno-stringop-overread)
endif()

add_subdirectory(base)
add_subdirectory(gems)
add_subdirectory(snake)
add_subdirectory(session)
add_subdirectory(net)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(on_linux install_test)
endif()
serpentine_tests(project_tests
    TESTS layering_test ${on_linux}
    LINKS core_session)
add_dependencies(project_tests serpentine serpentine-cli)

get_target_property(qt_core_includes Qt6::Core INTERFACE_INCLUDE_DIRECTORIES)
find_path(QT_CORE_HEADERS QString HINTS ${qt_core_includes} REQUIRED)
target_compile_definitions(project_tests PRIVATE QT_CORE_HEADERS="${QT_CORE_HEADERS}"
    CMAKE_PROGRAM="${CMAKE_COMMAND}" BUILD_DIR="${PROJECT_BINARY_DIR}")

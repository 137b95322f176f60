serpentine_test(layering_test)
get_target_property(qt_core_includes Qt6::Core INTERFACE_INCLUDE_DIRECTORIES)
find_path(QT_CORE_HEADERS QString HINTS ${qt_core_includes} REQUIRED)
target_compile_definitions(layering_test PRIVATE QT_CORE_HEADERS="${QT_CORE_HEADERS}")

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    serpentine_test(install_test LINKS session_replay)
    add_dependencies(install_test serpentine serpentine-cli)
    target_compile_definitions(install_test PRIVATE
        CMAKE_PROGRAM="${CMAKE_COMMAND}" BUILD_DIR="${PROJECT_BINARY_DIR}")
endif()

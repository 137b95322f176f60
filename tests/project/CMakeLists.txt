serpentine_test(layering_test)
get_target_property(qt_core_includes Qt6::Core INTERFACE_INCLUDE_DIRECTORIES)
find_path(QT_CORE_HEADERS QString HINTS ${qt_core_includes} REQUIRED)
target_compile_definitions(layering_test PRIVATE QT_CORE_HEADERS="${QT_CORE_HEADERS}")

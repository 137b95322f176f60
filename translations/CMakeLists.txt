# A language is one file here. Whatever else needs a list of them gets it from this folder.
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${catalogues})

include(board_texts.cmake)
include(desktop_texts.cmake)

qt_add_translation(compiled ${catalogues} OPTIONS -silent)
serpentine_library(resources_translations SOURCES ${PROJECT_BINARY_DIR}/empty.cpp LINKS Qt6::Core)
# Left unpacked, a translation is used where it lies, and the others are never read from the disk.
qt_add_resources(resources_translations translations OPTIONS --no-compress
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled} ${CMAKE_CURRENT_BINARY_DIR}/names.txt)

# The tests run the same command on copies, to find what is missing or stale.
set(SERPENTINE_LUPDATE_ARGUMENTS -silent -no-obsolete -locations none -I ${PROJECT_SOURCE_DIR}
    ${PROJECT_SOURCE_DIR}/app ${PROJECT_SOURCE_DIR}/editor ${PROJECT_SOURCE_DIR}/resources
    ${CMAKE_CURRENT_BINARY_DIR}/board_texts.cpp ${CMAKE_CURRENT_BINARY_DIR}/desktop_texts.cpp)
set(SERPENTINE_LUPDATE_ARGUMENTS ${SERPENTINE_LUPDATE_ARGUMENTS} PARENT_SCOPE)

# English needs only its plurals.
list(FILTER catalogues EXCLUDE REGEX "_en\\.ts$")
add_custom_target(update_translations
    COMMAND Qt6::lupdate ${SERPENTINE_LUPDATE_ARGUMENTS} -ts ${catalogues}
    COMMAND Qt6::lupdate ${SERPENTINE_LUPDATE_ARGUMENTS} -pluralonly
            -ts ${CMAKE_CURRENT_SOURCE_DIR}/serpentine_en.ts
    VERBATIM)

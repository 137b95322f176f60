file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
serpentine_library(resources_translations SOURCES ${PROJECT_BINARY_DIR}/empty.cpp LINKS Qt6::Core)
qt_add_resources(resources_translations translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# lupdate reads only source code, so the titles and notes of the shipped boards are written out as some.
file(GLOB_RECURSE boards CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/boards/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${boards})
set(board_texts "")
foreach(board IN LISTS boards)
    file(READ ${board} text)
    string(REPLACE "\"" "\\\"" text "${text}")
    foreach(key title note)
        if(text MATCHES "\n${key}: ([^\n]+)")
            string(APPEND board_texts "QT_TRANSLATE_NOOP(\"Boards\", \"${CMAKE_MATCH_1}\")\n")
        endif()
    endforeach()
endforeach()
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/board_texts.cpp "${board_texts}")

# The tests run the same command on copies, to find what is missing or stale.
set(SERPENTINE_LUPDATE_ARGUMENTS -silent -no-obsolete -locations none -I ${PROJECT_SOURCE_DIR}
    ${PROJECT_SOURCE_DIR}/app ${PROJECT_SOURCE_DIR}/editor ${PROJECT_SOURCE_DIR}/resources
    ${CMAKE_CURRENT_BINARY_DIR}/board_texts.cpp)
set(SERPENTINE_LUPDATE_ARGUMENTS ${SERPENTINE_LUPDATE_ARGUMENTS} PARENT_SCOPE)

# English needs only its plurals.
list(FILTER catalogues EXCLUDE REGEX "_en\\.ts$")
add_custom_target(update_translations
    COMMAND Qt6::lupdate ${SERPENTINE_LUPDATE_ARGUMENTS} -ts ${catalogues}
    COMMAND Qt6::lupdate ${SERPENTINE_LUPDATE_ARGUMENTS} -pluralonly
            -ts ${CMAKE_CURRENT_SOURCE_DIR}/serpentine_en.ts
    VERBATIM)

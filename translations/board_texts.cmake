# lupdate reads only source code, so the titles and notes of the shipped boards are written out as
# some, each with a comment that says where it stands.

file(GLOB_RECURSE boards CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/boards/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${boards})
set(board_texts "")
foreach(board IN LISTS boards)
    file(READ ${board} text)
    string(REPLACE "\"" "\\\"" text "${text}")
    if(NOT text MATCHES "\ntitle: ([^\n]+)")
        continue()
    endif()
    set(title "${CMAKE_MATCH_1}")
    set(kind "a Gems board")
    if(board MATCHES "\\.arena$")
        set(kind "a Snake arena")
    endif()
    string(APPEND board_texts "//: The title of ${kind}.\n"
                              "QT_TRANSLATE_NOOP(\"Boards\", \"${title}\")\n")
    if(text MATCHES "\nnote: ([^\n]+)")
        string(APPEND board_texts "//: A tip for “${title}”, ${kind}.\n"
                                  "QT_TRANSLATE_NOOP(\"Boards\", \"${CMAKE_MATCH_1}\")\n")
    endif()
endforeach()
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/board_texts.cpp "${board_texts}")

serpentine_library(resources_sharing QT Core
    SOURCES board_code.cpp code_search.cpp code_words.cpp message.cpp message_lines.cpp
            picture_code.cpp picture_end.cpp
    LINKS core_session ZLIB::ZLIB)
target_compile_definitions(resources_sharing PRIVATE ZLIB_CONST)

serpentine_library(resources_writing QT Core SOURCES drafts.cpp file_writing.cpp ini_file.cpp)

serpentine_library(resources_region QT Core
    SOURCES name_order.cpp time_words.cpp words/locales.cpp words/prose.cpp)

serpentine_library(resources_files QT Core
    SOURCES board_file.cpp file_access.cpp file_names.cpp file_types.cpp replay_file.cpp
            share_warnings.cpp shared_games.cpp shared_text.cpp shipped_boards.cpp
            shipped_places.cpp
            words/fault_messages.cpp words/gems_names.cpp words/gems_problem_messages.cpp
            words/gems_words.cpp words/puzzle_messages.cpp words/rival_words.cpp
            words/snake_names.cpp words/snake_problem_messages.cpp words/table_words.cpp
            words/variant_words.cpp
    LINKS resources_boards resources_region resources_sharing resources_writing)

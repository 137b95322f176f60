serpentine_library(resources_writing QT Core SOURCES drafts.cpp file_writing.cpp ini_file.cpp)

serpentine_library(resources_files QT Core
    SOURCES board_file.cpp fault_messages.cpp file_access.cpp file_names.cpp file_types.cpp
            gems_problem_messages.cpp gems_words.cpp puzzle_messages.cpp replay_file.cpp shipped_boards.cpp
            snake_problem_messages.cpp variant_words.cpp
    LINKS resources_boards resources_sharing resources_writing)

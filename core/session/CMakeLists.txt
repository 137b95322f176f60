serpentine_library(core_session SOURCES ranking.cpp session.cpp setup_reader.cpp
    LINKS core_base Boost::headers)
serpentine_library(core_replay_text SOURCES file_formats.cpp games.cpp pack.cpp replay_text.cpp
    LINKS session_gems session_snake)
serpentine_library(session_replay SOURCES playback.cpp LINKS core_replay_text)

add_subdirectory(gems)
add_subdirectory(snake)

serpentine_library(core_session SOURCES session.cpp LINKS core_base Boost::headers)
serpentine_library(core_replay_text SOURCES replay_text.cpp LINKS core_gems core_snake)
serpentine_library(session_replay SOURCES playback.cpp
    LINKS core_replay_text session_gems session_snake)

add_subdirectory(gems)
add_subdirectory(snake)

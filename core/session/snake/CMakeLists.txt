serpentine_library(session_snake
    SOURCES pilots.cpp snake_conduct.cpp snake_session.cpp snake_setup.cpp
    LINKS core_session core_snake)

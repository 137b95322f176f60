serpentine_library(session_snake
    SOURCES snake_session.cpp snake_setup.cpp
    LINKS core_session core_snake)

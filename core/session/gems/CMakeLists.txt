serpentine_library(session_gems
    SOURCES gems_conduct.cpp gems_session.cpp gems_setup.cpp
    LINKS core_gems core_session)

serpentine_library(core_session
    SOURCES driver.cpp file_formats.cpp games.cpp pack.cpp playback.cpp ranking.cpp replay_text.cpp
            seat.cpp session.cpp setup_reader.cpp
            gems/duel_seat.cpp gems/duel_setup.cpp gems/gems_assist_info.cpp gems/gems_session.cpp
            gems/gems_setup.cpp gems/planned_duel.cpp
            snake/bot_games.cpp snake/bot_seats.cpp snake/daily_targets.cpp
            snake/planned_versus.cpp snake/snake_assist_info.cpp snake/snake_session.cpp
            snake/snake_setup.cpp
    LINKS core_gems core_snake Boost::headers)

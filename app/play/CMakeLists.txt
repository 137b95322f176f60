serpentine_library(app_play QT Widgets
    SOURCES backdrop.cpp effects.cpp game_loop.cpp key_picture.cpp keyboard.cpp
            lesson_card.cpp live_game.cpp mode_parts.cpp mote.cpp overlay_card.cpp play_page.cpp replay_bar.cpp
            replay_player.cpp result_view.cpp rival.cpp seed_source.cpp show.h side_panel.cpp stage.cpp
            stage_view.cpp tutor.cpp unfinished_games.cpp
    LINKS app_data app_settings app_sound resources_jobs resources_art resources_files session_replay
          resources_jobs resources_speech)

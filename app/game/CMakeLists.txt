serpentine_library(app_game QT Widgets
    SOURCES catalogue/board_entry.cpp catalogue/catalogue.cpp catalogue/mode_card.cpp
            catalogue/mode_parts.cpp catalogue/unlocking.cpp
            current/current_game.cpp current/fair_play.cpp current/game_results.cpp
            current/ghost.cpp current/pack_progress.cpp current/rebuilding.cpp
            current/unfinished_games.cpp
            history/history_commands.cpp history/reset_dialog.cpp
            loop/game_loop.cpp loop/game_runner.h loop/input_guard.cpp loop/live_game.cpp
            loop/remote_game.cpp
            progress/badge_checker.cpp progress/badge_tracker.cpp progress/booster_stock.cpp
            progress/gains.cpp progress/look_picture.cpp progress/look_table.cpp progress/looks.cpp
            progress/star_search.cpp progress/tally.cpp
            replay/clip_camera.cpp replay/clip_maker.cpp replay/moment_picker.cpp
            replay/played_game.cpp
            stage/medals.cpp stage/stage.cpp
            view/arrow_pad.cpp view/backdrop.cpp view/celebration.cpp view/contender_art.cpp
            view/flight_layer.cpp
            view/game_page.cpp view/goal_card.cpp view/mascot_view.cpp view/overlay_card.cpp
            view/page_layout.cpp view/readout_art.cpp view/result_view.cpp view/side_panel.cpp
            view/speech_bubble.cpp view/stage_view.cpp view/tutor.cpp
    LINKS app_net app_platform app_sound app_ui resources_clips)

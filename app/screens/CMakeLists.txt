serpentine_library(app_screens QT Widgets
    SOURCES navigator.cpp
            badges/badges_page.cpp
            calendar/calendar_page.cpp calendar/daily_card.cpp calendar/month_view.cpp
            editor/editor_host.cpp
            help/editor_help.cpp help/help_page.cpp help/progress_help.cpp help/together_help.cpp
            home/game_card.cpp home/home_page.cpp home/menu_page.cpp home/modes_page.cpp
            home/next_game.cpp home/options_page.cpp home/player_summary.cpp home/summary_reader.cpp
            library/file_changes.cpp library/greeting_dialog.cpp library/library.cpp
            library/library_actions.cpp library/library_commands.cpp library/library_item.cpp
            library/library_model.cpp library/library_packs.cpp library/library_page.cpp
            library/library_view.cpp
            map/chapter_map.cpp map/map_page.cpp map/map_stop.cpp map/map_view.cpp
            picker/board_picker.cpp picker/pack_page.cpp
            play/card_commands.cpp play/game_starter.cpp play/play_controller.cpp
            players/player_button.cpp players/player_dialog.cpp
            replay/replay_bar.cpp replay/replay_caption.cpp replay/replay_controller.cpp
            replay/replay_player.cpp replay/seek_bar.cpp
            rewards/booster_view.cpp rewards/goal_view.cpp rewards/look_tile.cpp
            rewards/price_words.cpp rewards/rewards_page.cpp
            scores/card_list.cpp scores/end_pictures.cpp scores/game_dialog.cpp scores/game_list.cpp
            scores/game_text.cpp scores/games_model.cpp scores/history_page.cpp
            scores/history_sources.cpp scores/medal_art.cpp scores/scores_page.cpp
            scores/ranking/mode_grid.cpp scores/ranking/podium_view.cpp
            scores/ranking/ranking_page.cpp scores/ranking/score_chart.cpp
            scores/ranking/standing_list.cpp scores/search/game_columns.cpp
            scores/search/game_search.cpp scores/search/games_table.cpp scores/search/games_view.cpp
            scores/search/search_bar.cpp scores/shelf/improvement.cpp scores/shelf/medal_rail.cpp
            scores/shelf/shelf.cpp scores/shelf/shelf_view.cpp
            settings/backup_page.cpp settings/keys_page.cpp settings/settings_dialog.cpp
            share/parcel.cpp share/picture_command.cpp share/postcard.cpp
            share/results_page.cpp share/share_dialog.cpp
            together/emotes.cpp together/invite_dialog.cpp together/lobby_page.cpp
            together/match_controller.cpp together/message_view.cpp together/nearby_page.cpp
            together/plan_form.cpp together/seat_card.cpp together/seat_grid.cpp
            together/together.cpp
    LINKS app_game editor_ui)

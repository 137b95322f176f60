serpentine_library(app_data QT Core
    SOURCES deletions.cpp save_queue.cpp store.cpp store_keeper.cpp upkeep.cpp user_folders.cpp
            files/archive.cpp files/backup_folder.cpp files/backups.cpp files/belongings.cpp
            files/csv.cpp files/erasing.cpp files/import.cpp files/legacy_files.cpp
            files/packed_files.cpp files/recovery.cpp files/salvage.cpp files/scrubbing.cpp
            files/undo_file.cpp files/upgrade.cpp files/waiting_file.cpp
            history/assistance.cpp history/backlog.cpp history/endings.cpp history/game_log.cpp
            history/game_record.cpp history/game_words.cpp history/statistics.cpp history/streak.cpp
            players/badge_goals.cpp players/player.cpp players/player_changes.cpp
            players/player_data.cpp players/player_key.cpp players/present_names.cpp
            players/roster.cpp players/starred_boards.cpp players/twins.cpp
            sql/clauses.cpp sql/database.cpp sql/game_queries.cpp sql/judging.cpp
            sql/name_groups.cpp sql/old_games.cpp sql/player_queries.cpp sql/proven_stars.cpp
            sql/rankings.cpp sql/rivals.cpp sql/schema.cpp sql/standings.cpp sql/summaries.cpp
    LINKS Qt6::Sql resources_files resources_jobs core_session)
